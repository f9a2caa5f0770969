#!/bin/sh
# A keeper's contests and results, on the folder of an arcade of release 1.1.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

export TZ=JST-9
arcade=$scratch/arcade
cp -R "$srcdir/tests/data/release-1.1/arcade" "$arcade" && chmod -R u+w "$arcade" || exit 1
mkdir -p "$arcade/levels/class" && printf 'game: key\nname: Hall\nmap:\n@E\n' >"$arcade/levels/class/1.plan"

admin() {
    "$SHADECHASE" admin "$arcade" "$@"
}

# says PATTERN ACTION...
says() {
    pattern=$1
    shift
    admin "$@" >"$scratch/output" && cat "$scratch/output" && grep -q -e "$pattern" "$scratch/output"
}

# refuses PATTERN ACTION...: with one line, and status 2.
refuses() {
    pattern=$1
    shift
    admin "$@" >"$scratch/output" 2>&1
    [ $? -eq 2 ] && [ "$(wc -l <"$scratch/output")" -eq 1 ] && grep -e "$pattern" "$scratch/output"
}

check 'the records of all packs' says '^ *1  Ada .* moves  gold  *2[0-9-]* [0-9:]*$' results
check 'those of a pack' says '^Records on class' results class
check 'a contest needs a pack' refuses 'is no pack' contest key/01 10
check 'with approved levels' refuses 'has no approved level' contest published 10
check 'and minutes' refuses 'contest takes PACK MINUTES \[TIME\]$' contest class
check 'that are a number' refuses "'soon' is no number of minutes" contest class soon
check 'a time that exists' refuses 'is no time' contest class 10 2099-02-30T10:00
check 'and is to come' refuses 'has passed' contest class 10 2020-01-01T10:00
check 'a contest at a time' says '^Contest 1 on class has 1 level, .* 2099-01-02 19:30:00 to 2099-01-02 19:50:00' \
    contest class 20 2099-01-02T19:30
check 'which is local' grep -q '^1 4071033000 ' "$arcade/contests/list"
check 'it is listed' says '^1  .*Contest on class  opens in' contests
check 'it can be called off' says 'called off' contest class 0
check 'but once' refuses 'no contest on class' contest class 0
check 'a contest now' says '^Contest 1 on class' contest class 10
check 'is made longer by asking again' says '^Contest 1 on class' contest class 90
check 'and then has that time left' says '^1  .*1 h [23][09] min left' contests
check 'it cannot be put off' refuses 'is open' contest class 10 2099-01-02T19:30

admin rename Ada '=1+1,"影"' || exit 1
key=$(cut -d' ' -f1 "$arcade/contests/1/levels")
mkdir "$arcade/contests/1/wins" || exit 1
echo "$key 1 3 1800000000" >"$arcade/contests/1/wins/$(basename "$arcade"/players/Ja76*)"
check 'it can be closed' says 'is closed' contest class 0
check 'a pack gives the table of its contest' says '^ *1  =1+1,"影"  *1  *1  G$' results class
check 'which names its levels' grep -q '^1\. class/1 (Hall)$' "$scratch/output"
check 'the latest contest needs no operand' says '^Contest on class' results
check 'the records can still be had' says '^Records on all packs' results records
check 'as CSV' says "^1,\"'=1+1,\"\"影\"\"\",1,1,1,gold,2027-01-15 17:00:00\$" results --csv class
check 'under a heading' grep -q 'rank,name,points,won,"class/1 (Hall) moves","class/1 (Hall) medal","class/1 (Hall) time"$' \
    "$scratch/output"
check 'as JSON' says '"closed":true.*"results":\[{"level":"class/1","points":1,"author":false,"rank":1,"score":1,"medal":"gold","time":1800000000}' \
    results 1 --json
check 'the next has the next number' says '^Contest 2 on class' contest class 10
check 'the winner of the last is kept' says '^1  .*Won by =1+1' contests
check 'one form at a time' refuses 'csv' results --csv --json
check 'and only for results' refuses 'csv' players --csv
check 'an unknown table' refuses 'is no pack' results 3
finish
