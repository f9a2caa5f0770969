#!/bin/sh
# The command `drive` through real pipes, and the examples that play with it.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

command -v python3 >/dev/null || skip_all 'python3 is not installed'
PATH=$(cd "$(dirname "$SHADECHASE")" && pwd):$PATH

# prints_a_win EXAMPLE: what it prints is a plan whose play wins.
prints_a_win() {
    "$srcdir/examples/$1" >"$scratch/win.plan" &&
        "$SHADECHASE" run "$scratch/win.plan" | grep '"status":"won"'
}

shell_example_wins() {
    "$srcdir/examples/last_one.sh" >"$scratch/jumps" &&
        "$SHADECHASE" drive pegs/02 <"$scratch/jumps" | grep '"status":"won"'
}

every_answer_is_json() {
    for game in shade bullets lava key pegs; do
        printf 'left\n"\\\n\377\n:plan' | "$SHADECHASE" drive $game/20 || return
    done >"$scratch/answers"
    python3 -c 'import json, sys; assert len([json.loads(line) for line in sys.stdin]) == 25' \
        <"$scratch/answers"
}

long_line_gets_one_answer() {
    { awk 'BEGIN { while (i++ < 100000) printf "right " }' && printf '\nright\n'; } |
        "$SHADECHASE" drive lava/01 >"$scratch/answers" &&
        sed -n 2p "$scratch/answers" | grep '"step":0,.*too long' &&
        sed -n '3p;4q' "$scratch/answers" | grep '"step":1,' &&
        [ "$(wc -l <"$scratch/answers")" -eq 3 ]
}

nothing_is_stored() {
    [ -z "$(find "$HOME" -mindepth 1 -name '.*')" ]
}

check 'a program that reacts wins in Return Bullets' prints_a_win return_bullets.py
check 'one that searches wins in Melting Key' prints_a_win melting_key.py
check 'a shell script wins in Last One' shell_example_wins
check "those wins leave the player's files alone" nothing_is_stored
check 'every answer is JSON, even to a last line with no end' every_answer_is_json
check 'a line that is too long gets one answer' long_line_gets_one_answer
check 'the level cannot be on standard input too' exits 2 drive - </dev/null
check 'input that cannot be read is an error' exits 2 drive key/01 <"$scratch"
finish
