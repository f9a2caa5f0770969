#!/bin/sh
# asciinema itself must be able to play what `export` writes.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

command -v asciinema >/dev/null || skip_all 'asciinema is not installed'

# plays LEVEL TEXT: the recording plays to its end, and shows the text. It wants a terminal.
plays() {
    "$SHADECHASE" export "$1" >"$scratch/cast" &&
        LC_ALL=C.UTF-8 script -qec "asciinema play -s 100 '$scratch/cast'" "$scratch/shown" >/dev/null </dev/null &&
        grep -q "$2" "$scratch/shown"
}

starts_with() {
    "$SHADECHASE" export --size=100x30 key/01 | head -n 1 | grep -q "^$1"
}

check 'an action game' plays shade/03 'Across'
check 'a board game' plays pegs/01 'stands'
check 'the header' starts_with '{"version":2,"width":100,"height":30,'
finish
