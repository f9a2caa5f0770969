#!/bin/sh
# The commands that need no terminal: what they print, where, and with what exit status.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

# prints PATTERN ARGUMENT...: succeeds, with a matching line and nothing on standard error.
prints() {
    pattern=$1
    shift
    "$SHADECHASE" "$@" >"$scratch/out" 2>"$scratch/err" || return 1
    cat "$scratch/out" "$scratch/err"
    grep -q -e "$pattern" "$scratch/out" && [ ! -s "$scratch/err" ]
}

# refuses PATTERN ARGUMENT...: exits with 2, and prints one message, on standard error.
refuses() {
    pattern=$1
    shift
    "$SHADECHASE" "$@" >"$scratch/out" 2>"$scratch/err"
    status=$?
    cat "$scratch/out" "$scratch/err"
    [ $status -eq 2 ] && [ ! -s "$scratch/out" ] && [ "$(grep -vc '^    ' "$scratch/err")" -eq 1 ] &&
        grep -q -e "$pattern" "$scratch/err"
}

# warns PATTERN ARGUMENT...: prints a matching line on standard error.
warns() {
    pattern=$1
    shift
    "$SHADECHASE" "$@" 2>&1 >/dev/null | grep -e "$pattern"
}

has_lines() {
    wanted=$1
    shift
    [ "$("$SHADECHASE" "$@" | wc -l)" -eq "$wanted" ]
}

reports_a_failed_write() {
    "$SHADECHASE" list >&- 2>"$scratch/err"
    [ $? -eq 2 ] && grep -q 'cannot write' "$scratch/err"
}

room=$scratch/room.plan
printf 'game: key\nmap:\n@.E\nplay: right up\n' >"$room"
printf 'game: pegs\nmap:\noo.\nplay: a1-c1 c1-a1\n' >"$scratch/illegal"
printf 'game: key\nmap:\n@9E\n' >"$scratch/shut"
printf 'o\n.\n.\n.\n.\n.\n.\n.\n.\n@\n' >"$scratch/high"
printf '..#.\n@.#o\n' >"$scratch/sealed"
odd=$(printf '%s/a\033[2Jb' "$scratch")
echo 'game: go' >"$odd"

check 'the version' prints '^shadechase [0-9]' --version
check 'general help' prints '^  run LEVEL' --help
check 'help for a command' prints '^Usage: shadechase run' run --help
check 'list gives ids first' prints '^shade/03  *つながる' list
check 'list holds every level file' has_lines "$(find "$srcdir/levels" -name '*.plan' | wc -l)" list
check 'list of one game' has_lines "$(find "$srcdir/levels/key" -name '*.plan' | wc -l)" list key
check 'list of a built-in pack that is no game' prints '^courses/key-1 ' list courses
check 'run a shipped level' prints '^{"game":"pegs","step":31,"status":"won",' run pegs/08
check 'run a file' prints '"status":"playing","x":1,"y":0,"facing":"up"' run "$room"
check 'run standard input' prints '"step":2' run - <"$room"
check 'a trace has the start and every input' has_lines 3 run --trace "$room"
check 'a run stops after some steps' prints '"step":1,' run --steps=1 "$room"
check 'no steps leave the start' has_lines 1 run --trace --steps=0 "$room"
check 'more steps than inputs end with the play' prints '"step":2,' run --steps 99 "$room"
check 'the screen can be had after some steps' prints 'Time 1.0' run --screen --steps=30 shade/01
check 'steps are whole' refuses 'expected a whole number' run --steps=1.5 "$room"
check 'steps are not negative' refuses 'expected a whole number from 0' run --steps=-1 "$room"
check 'the start has no input' prints '"step":0,.*"input":null,"events":\[\]}$' run --trace --events "$room"
check 'a step has its input and events' prints '"step":1,.*"input":"fire","events":\["warning","shot"\]}$' \
    run --trace --events bullets/01
check 'a screen has no events' refuses 'events and --screen' run --events --screen "$room"
check 'only plays of one level are compared' refuses 'shade/02 is another level than shade/01' \
    watch shade/01 shade/02
check 'nine plays are too many' refuses 'the limit is 8' watch a b c d e f g h i
check 'the screen, whose size is not taken from the next word' prints 'Moves 1' run --screen "$room"
check 'the screen tells of the end' prints 'Across in' run shade/03 --screen
check 'a screen of a given size' has_lines 48 run --screen=160x48 lava/03
check 'solve ignores the play' prints '^right\*2$' solve "$room"
check 'solve can finish it' prints '^right up right$' solve --continue "$room"
check 'solve with a proof' exits 1 solve "$scratch/shut"
check 'solve out of time' exits 3 solve --timeout 0 pegs/12
check 'no time to search is still time to see a play win' prints ': ok$' check --timeout 0 lava/12
check 'and to see that there is no way' exits 1 check --timeout 0 "$scratch/sealed"
{ cat "$srcdir/tests/data/many-movers.plan" && echo 'wait*4000000'; } >"$scratch/hours"
check 'the timeout bounds replaying too' exits 3 check --timeout 0.5 "$scratch/hours"
check 'for solve as well' exits 3 solve --continue --timeout 0.5 "$scratch/hours"
check 'check a play that does not win' prints ': ok (its play does not win)$' check "$room"
printf 'game: key\nmap:\n@.E\n' >"$scratch/unplayed"
check 'a level with no play is plainly ok' says ': ok$' "$SHADECHASE" check "$scratch/unplayed"
check 'and is warned of' warns 'unplayed: it has no play, so it will give no medals$' check "$scratch/unplayed"
printf 'game: pegs\nmap:\no\n.o\nooo\noooo\n' >"$scratch/triangle"
printf 'game: pegs\nmap:\n. . .\n. o .\n' >"$scratch/won"
check 'a board that is won at its start is bad' exits 2 check "$scratch/won"
check 'and is told why' refuses 'won:2:1: the board is won before any jump' solve "$scratch/won"
check 'though run still tells what the rules say of it' prints '"status":"won"' run "$scratch/won"
cat "$room" "$scratch/shut" >"$scratch/all.plan"
check 'joined files are a pack' has_lines 2 list "$scratch/all.plan"
check 'in which each keeps its play' prints '"step":2' run "$scratch/all.plan#1"
echo 'a = [["....", ".@.o", "####"], ["w.", "@w"]]' >"$scratch/line.js"
check 'a mistake in a program is placed in its line' refuses 'line.js:1:34: unknown' run "$scratch/line.js#2"
for command in check solve; do
    check "$command names the setting that a triangle lacks" \
        warns "square board.*'triangular: 1'" $command "$scratch/triangle"
done
# gives_a_win PATTERN ARGUMENT...: solve prints a play that wins, and a matching line.
gives_a_win() {
    prints "$@" && "$SHADECHASE" run "$scratch/out" | grep '"status":"won"'
}
check 'a shortening that runs out of time gives the best so far' \
    gives_a_win '^; .*not proven to be the shortest' solve --shortest --timeout=1 pegs/08
check 'one that ends says so' gives_a_win '^; No play has fewer moves' solve --shortest pegs/01
check 'in Melting Key too' gives_a_win '^; No play has fewer moves' solve --shortest key/01
printf '....+.\n......\n@.#..o\n######\n' >"$scratch/hasty"
check 'where no calm play is found, another is given' \
    gives_a_win '^; .*not proven to be calm' solve --calm "$scratch/hasty"
check 'check every shipped level' exits 0 check "$srcdir"/levels/*/*.plan
check 'check: giving up is worse than ok' exits 3 check key/01 "$scratch/high"
check 'check: unwinnable is worse still' exits 1 check "$scratch/shut" "$scratch/high"
check 'check: bad is the worst' exits 2 check "$scratch/shut" "$scratch/illegal" key/01
check 'check names each' has_lines 3 check "$scratch/shut" "$scratch/illegal" key/01
check 'generate' prints '^name: .* (lava/2-7)$' generate lava --seed 7 --difficulty=2
check 'a seed and a difficulty make an id' prints '"status":"won"' run key/1-7
check 'which can be listed' prints '^key/1-7  *.* (key/1-7)$' list key/1-7
check 'and solved' prints '^name: .* (key/1-7)$' solve key/1-7
check 'an id that is too hard' refuses 'a difficulty and a seed' run key/6-7
check 'a bad seed' refuses 'expected a whole number' generate key --seed=-1
check 'a bad difficulty' refuses 'from 1 to 5' generate key --difficulty 6
check 'a bad timeout' refuses 'expected a number' solve key/01 --timeout soon
check 'no records' prints 'No records yet' scores
check 'no records, as JSON' prints '^\[\]$' scores --json
copy_data format-1/state "$HOME/.local/state/shadechase"
check 'a record and its par' prints '^key/01  *9 moves  par  *7 moves  silver   Three' scores
check 'a marked record' prints '^lava/01 .*\[demo, 50% speed\]' scores lava
check "one game's records" has_lines 4 scores key
check 'records as JSON' prints '"level":"key/01","name":"Three, Then Two","best":9,"par":7,"unit":"moves","medal":"silver"' scores --json
check "a record on the player's own level" prints '"level":null,"name":"Mine","best":2,"par":null' scores key --json
"$SHADECHASE" import "$srcdir"/lessons/key-1-*.plan >/dev/null
record=$(grep -l '^question:' "$HOME"/.local/state/shadechase/records/*)
sed 's|^map:|x-shadechase-level: courses/key-1\n&|' "$srcdir"/lessons/key-1-*.plan >"$record"
check 'a record that names its lesson' prints '^courses/key-1 ' scores key
check 'nothing to watch' refuses 'has no play' watch "$srcdir/tests/data/format-1/level.plan"
check 'an unknown command' refuses "unknown command 'fly'" fly
check 'a game as a command' refuses 'play pegs' pegs
check 'an unknown option' refuses "unknown option '--fast'" run --fast "$room"
check 'an unknown letter' refuses "unknown option '-xy'" run -xy "$room"
check 'a value for a flag' refuses "no value belongs to '--trace=1'" run --trace=1 "$room"
check 'a missing value' refuses "a value is missing after '--seed'" generate key --seed
check 'the short help' prints '^Usage: shadechase run' -h run
check 'the American spelling' refuses 'colours cannot be' --colors 9
check 'no option follows --' refuses '--trace: no such' run -- --trace
check 'options follow operands under POSIXLY_CORRECT too' env POSIXLY_CORRECT=1 "$SHADECHASE" run "$room" --trace
check 'an option of another command' refuses 'does not go with list' list --trace
check 'a missing operand' refuses 'run needs LEVEL' run
check 'a spare operand' refuses 'unexpected argument' run "$room" "$room"
check 'an unknown game' refuses 'expected shade, bullets' scores chess
check 'an unknown pack' refuses 'no such game, level or file' list chess
check 'a bad size' refuses 'a size from 40x16' run --screen=80 "$room"
check 'a bad scheme' refuses 'expected auto, held, tap, latch or glide' --keys=fast
check 'a missing file' refuses 'no such game, level or file' run shade/99
check 'a folder' refuses 'expected one of them' run "$scratch"
check 'an endless file' refuses 'the limit is 16 MiB' run /dev/zero
check 'a bad play prints no trace' refuses 'illegal:4:13: c1-a1 is illegal' run --trace "$scratch/illegal"
check 'control codes in a name are spelt out' refuses 'a\\x1B\[2Jb:2:1: ' run "$odd"
# is_harmless ARGUMENT...: prints something, and no control code of the file below or of its name.
is_harmless() {
    "$SHADECHASE" "$@" >"$scratch/out" 2>&1
    cat -v "$scratch/out"
    [ -s "$scratch/out" ] &&
        ! grep -q -e "$(printf '[\033\007]')" -e "$(printf '\302\233')" "$scratch/out"
}
codes=$(printf '\033]0;x\007\302\2332J')
mkdir "$scratch/pack$codes"
loud=$scratch/pack$codes/$codes.plan
printf '; %s\ngame: key\nname: %s\nauthor: %s\nhint: %s\nx-%s: %s\nmap:\n@.E\nplay: right*2\n' \
    "$codes" "$codes" "$codes" "$codes" "$codes" "$codes" >"$loud"
printf 'title: %s\n%s: 1\n' "$codes" "$codes" >"$scratch/pack$codes/pack.txt"
for command in solve check list run 'run --screen' export; do
    # shellcheck disable=SC2086
    check "$command writes no control code from a file" is_harmless $command "$loud"
done
for command in check list solve; do
    check "$command writes none from a pack" is_harmless $command "$scratch/pack$codes"
done
check 'solve spells them out' prints '^name: \\x1B]0;x\\x07\\xC2\\x9B2J$' solve "$loud"
printf 'name: 影\377\n' >"$scratch/wide"
check 'the line is shown' refuses '^    play: a1-c1 c1-a1$' run "$scratch/illegal"
check 'with a mark under the place' refuses '^                ^$' run "$scratch/illegal"
check 'which allows for wide characters' refuses '^            ^$' run "$scratch/wide"
check 'playing needs a terminal' refuses 'needs a terminal' play key </dev/null
check 'a failed write is reported' reports_a_failed_write
# A generated level comes with a winning play, which must not stand in for the search.
check 'solve searches a daily level from its start' exits 3 solve --timeout=0 key/2026-01-05
finish
