#!/bin/sh
# In 500 MB of address space, what is past a limit is refused by name, and what is at it runs.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

limit=500000
# A build with the sanitizers reserves terabytes, and so runs these without the limit.
# shellcheck disable=SC3045 # not POSIX, but dash, bash and the BSDs' shells have it
sh -c 'ulimit -v "$1" && "$0" --version' "$SHADECHASE" $limit >/dev/null 2>&1 && ulimit -v $limit

# grid GAME COLUMNS ROWS SYMBOL [FIRST-ROWS]: a plan with a map of that one symbol.
grid() {
    printf 'game: %s\nmap:\n%b' "$1" "${5:-}"
    awk -v columns="$2" -v rows="$3" -v symbol="$4" 'BEGIN {
        while (columns-- > 0) line = line symbol
        while (rows-- > 0) print line
    }'
}

# refuses LIMIT COMMAND...: the command prints a plan that is past that limit.
refuses() {
    named=$1
    shift
    "$@" | "$SHADECHASE" run - 2>"$scratch/err"
    status=$?
    cut -c 1-200 "$scratch/err"
    [ $status -eq 2 ] && grep -q "the limit is $named" "$scratch/err"
}

# runs PLAY ARGUMENT...: a grid with that play reaches its end, and is drawn.
runs() {
    play=$1
    shift
    { grid "$@" && echo "play: $play"; } >"$scratch/plan"
    "$SHADECHASE" run "$scratch/plan" >/dev/null && "$SHADECHASE" run --screen "$scratch/plan"
}

check 'an endless file' refuses '16 MiB' yes ';'
check 'too many inputs' refuses 5,000,000 grid key 0 0 . '@.E\nplay: up*5000001'
check 'lava, too wide' refuses '2000 columns' grid lava 2001 1 .
check 'lava, too tall' refuses '500 rows' grid lava 3 4000000 .
check 'too many coins' refuses 50000 grid lava 2000 26 o '.\n@\n'
check 'too many monsters' refuses 10000 grid lava 2000 6 M '.\n@o\n'
check 'shade, too wide' refuses '400 columns' grid shade 401 1 .
check 'shade, too tall' refuses '200 rows' grid shade 1 201 .
check 'key, too large' refuses '100 columns' grid key 101 100 .
check 'pegs, too large' refuses '26 rows' grid pegs 26 27 o
check 'bullets, too long' refuses '1000 rows' grid bullets 21 1001 .

check 'the largest course' runs 'right*300' lava 2000 498 '#' '.\n@..o\n'
check 'the largest garden' runs 'right*300' shade 200 197 '#.' '.\n..@..........E\n.\n'
check 'the longest timeline' runs 'wait*300' bullets 21 997 v '.\n.\n.\n'
check 'the largest room, with the most inputs' runs 'right left undo*4999998' key 100 99 . '@.E\n'
check 'the largest board' runs a3-a1 pegs 26 25 o '.\n'

finish
