#!/bin/sh
# Packs and daily levels on the command line.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

srcdir=$(cd "$srcdir" && pwd)
brought=$srcdir/tests/data/brought
SHADECHASE=$(cd "$(dirname "$SHADECHASE")" && pwd)/$(basename "$SHADECHASE")
cd "$scratch" || exit 1

# gives STATUS TEXT ARGUMENT...: the output and the errors, with | for each line end, hold the text.
gives() {
    status=$1 text=$2
    shift 2
    "$SHADECHASE" "$@" >output 2>&1
    found=$?
    cat output
    [ "$found" -eq "$status" ] &&
        grep -v 'it will give no medals$' output | tr '\n' '|' | grep -qF -- "$text"
}

cp "$brought"/*.* .
for file in lava-two-levels.js lava-two-levels.json; do
    check "$file is a pack of two" gives 0 "$file#1: ok|$file#2: ok|" check "$file"
    check 'one of them can be named' gives 0 '"x":4,' run "$file#2"
    check 'a command that needs one says how' gives 2 "holds 2 levels; expected one of them, from $file#1" solve "$file"
done
check 'a number past the end is refused' gives 2 'holds 2 levels, so there is no #3' run 'lava-two-levels.js#3'
for file in lava-list-of-one.js lava-comment-first.js lava-export-after.js pegs-spaced.plan \
    pegs-capital.plan pegs-x.plan; do
    check "$file is its level" gives 0 "$file: ok|" check "$file"
done
check 'a bare peg board is told its game' gives 2 "'game: pegs'" check pegs-bare.txt

mkdir -p pack/more empty
for number in 1 2 10; do
    printf 'game: key\nname: Room %s\nmap:\n@E\n' $number >pack/lesson$number.plan
done
printf 'game: key\nmap:\n@%%E\n' >pack/lesson3.plan
printf 'Read me.\n' >pack/notes.txt
# shellcheck disable=SC2016 # the backticks are the file's
printf 'x = [`\n....\n@..o`,\n`\n....\n@.?o`]\n' >pack/more/maps.js
check 'list gives a folder in natural order' gives 0 'lesson1.plan Room 1|pack/lesson2.plan Room 2|pack/lesson3.plan lesson3.plan|pack/lesson10.plan Room 10|pack/more/maps.js#1 Level 1|' list pack/
check 'a bad level harms no other' gives 2 'pack/lesson3.plan: bad|pack/lesson10.plan: ok|' check pack
check 'a mistake is placed in its file' gives 2 'pack/more/maps.js:6:3: unknown map symbol' check pack
ln -s .. pack/more/up
check 'a link that leads back repeats nothing' test "$("$SHADECHASE" list pack | wc -l)" -eq 6
check 'an empty folder is no pack' gives 2 'empty holds no level' check empty
printf 'titel: Mine\n' >pack/pack.txt
check "so is one in the pack's own file" gives 2 "pack/pack.txt:1:1: unknown setting 'titel'; did you mean 'title'?" check pack
cp pack/lesson1.plan 'odd#1'
check 'a file may have a # in its name' gives 0 'odd#1: ok' check 'odd#1'

# level FILE [SETTINGS]: writes a level with a play, and the folders that it is in.
level() {
    mkdir -p "$(dirname "$1")" && printf 'game: key\n%bmap:\n@.E\nplay: right*2\n' "${2:-}" >"$1"
}

# lists FOLDER NAME...: exactly those levels, in that order.
lists() {
    folder=$1
    shift
    "$SHADECHASE" list "$folder" | cut -d ' ' -f 1 >output
    for name; do echo "$folder/$name"; done | diff - output
}

deep=$(yes d/ | head -n 100 | tr -d '\n')
level "deep/${deep}1.plan"
check 'a level is read at any depth' lists deep "${deep}1.plan"
part=$(printf '%0200d' 0)
level long/1.plan && level "inner/$part/$part/2.plan" && level "long$(yes "/$part" | head -n 19 | tr -d '\n')/3.plan"
(cd "long$(yes "/$part" | head -n 19 | tr -d '\n')" && mv "$scratch/inner/$part" .)
check 'or refused by name if its path is too long' gives 2 '0: bad|' check long

rooms='a b c d e f g h i j k l'
for room in $rooms; do
    level "linked/$room/1.plan"
    for other in $rooms; do ln -s "../$other" "linked/$room/$other"; done
done
# shellcheck disable=SC2046,SC2086 # one word for each room
check 'folders that link to one another give each file once' lists linked $(printf '%s/1.plan ' $rooms)
# shellcheck disable=SC2046,SC2086
check 'by its shortest name' lists linked/a 1.plan $(printf '%s/1.plan ' ${rooms#a })

for file in 1.plan 1.plan~ 1.plan.bak 1.plan.unsaved .2.plan README.md 3.lvl; do level "mixed/$file"; done
cp -R "$brought/pack-quoted" mixed/quoted
cp "$brought/folder-html/index.html" mixed
cp lava-list-of-one.js mixed/maps.ts
printf 'Play these first.\n' >mixed/notes.txt
printf '\211PNG\r\n\032\n\0\0\0' >mixed/cover.png
mkfifo mixed/pipe
ln -s 1.plan mixed/0.plan
ln -s .. mixed/up
check 'a file counts by what it holds' lists mixed 1.plan 3.lvl index.html maps.ts quoted/1.plan
for file in 0.plan 1.plan~ 1.plan.bak 1.plan.unsaved .2.plan README.md notes.txt cover.png pipe up quoted/pack.txt; do
    check "$file is not passed over in silence" gives 0 "mixed/$file is left out, because" list mixed
done
mkdir notes && cp mixed/notes.txt notes
check 'a folder without a level says why' gives 2 'because no level was found in it|shadechase: notes holds no level' check notes
level broken/latin.txt 'name: Caf\0351\n' && ln -s nowhere broken/gone.js
check 'what cannot be read is a bad level' gives 2 'broken/gone.js: bad|broken/latin.txt:2:10: these bytes' check broken

level unnamed/2-key.plan
# shellcheck disable=SC2016 # the backticks are the file's
{ echo '```' && cat unnamed/2-key.plan && printf '```\n```\n' && cat unnamed/2-key.plan && echo '```'; } >unnamed/all.md
check 'a level without a name is called after its file' gives 0 '2-key.plan 2-key.plan|unnamed/all.md#1 all.md#1|unnamed/all.md#2 all.md#2|' list unnamed
check 'in a recording too' gives 0 '"title":"all.md#2"' export 'unnamed/all.md#2'
check 'but solve does not pass that name on' test -z "$("$SHADECHASE" solve unnamed/2-key.plan | grep name)"
check 'one from a pipe is untitled' gives 0 ' Untitled|' list - <unnamed/2-key.plan
check 'a name has no quotes' gives 0 '1.plan Cold Start|' list "$brought/pack-quoted"

level own/1.plan 'theme: chandlery\n' && level themed/1.plan
"$SHADECHASE" export own >own.cast && "$SHADECHASE" export themed >plain.cast
echo 'theme: "Chandlery"' >themed/Pack.TXT
"$SHADECHASE" export themed >themed.cast
check "export takes a pack's theme" cmp own.cast themed.cast
check 'which shows' test "$(cksum <plain.cast)" != "$(cksum <themed.cast)"
echo 'theme: foundary' >themed/Pack.TXT
check 'an unknown theme is told' gives 2 "Pack.TXT:1:8: unknown theme 'foundary'; did you mean 'foundry'?" check themed
printf 'title: One\ntitle: Two\n' >themed/Pack.TXT
check 'and so is a second title' gives 0 'Pack.TXT:2:8: line 1 has set this already' list themed

check 'a number needs no zero' gives 0 'key/05 ' list key/5
check 'but must be there' gives 2 'no such game, level or file' list key/50x
level key/5
check 'and a file comes first' gives 0 'key/5       5|' list key/5
level key/1-7
check 'as it does before a seeded level' gives 0 'key/1-7     1-7|' list key/1-7
level courses/1.plan
check 'and a folder before the built-in courses' gives 0 'courses/1.plan: ok|' check courses
rm -r key courses

for file in 'Night School/1' 'Night School/two  spaces' "Night School/it's" club/a club/A club/07 key/01 \
    "club/$(printf 'a\033b')" "club/$part/$part"; do
    number=$((number + 1))
    level "arcade/levels/$file.plan" "name: Level $number\n"
done
level arcade/levels/club/a 'name: No Ending\n'

each_id_gives_its_level() {
    visit list | grep ' Level [0-9]*$\| No Ending$' >listed
    [ "$(wc -l <listed)" -eq 10 ] || return 1
    while IFS= read -r line; do
        id=$(printf '%s\n' "$line" | sed 's/ *\(Level [0-9]*\|No Ending\)$//')
        [ "$(visit "list $id")" = "$line" ] && visit "scores $id" && visit "scores $id --json" || return 1
    done <listed
}

check 'every id that a host lists can be asked for' each_id_gives_its_level
check 'a host lists one pack' test "$(visit 'list night school' | wc -l)" -eq 3
for id in '"Night School/1"' 'Night\ School/01' 'Night School 1'; do
    check "$id is plain enough" test "$(visit "list $id")" = "$(visit 'list Night School/1' | grep Level)"
done
check 'an unknown id is told' test "$(visit 'scores club/8' 2>&1 | grep -c 'no such game, pack or level')" -eq 1
check 'a host knows a seeded level' test "$(visit 'list key/1-7' | grep -c '(key/1-7)$')" -eq 1

check 'the daily level has an id' gives 0 '"status":"won"' run key/daily
check 'which can be listed' gives 0 ' (Daily, 2024-02-29)|' list key/2024-02-29
check 'so has a past day' gives 0 ' (Daily, 2024-02-29)' solve key/2024-02-29
check 'a day to come is refused' gives 2 'key/2999-01-01 is still to come' check key/2999-01-01
check 'and one that never was' gives 2 'expected a date such as' run key/2025-02-29

copy_data format-1/state .local/state/shadechase
mkdir .local/state/shadechase/ledgers
printf '2020-01-01 9 9 0 0 1\n2020-01-02 9 9 0 0 1\nendless 4 0\n' >.local/state/shadechase/ledgers/key
check 'scores tells of the progress' gives 0 "longest streak 2; today's is open|  endless play: 4 rounds" scores key
check 'and so does its JSON' gives 0 '"longest_streak":2,"endless_rounds":4}' scores key --json
finish
