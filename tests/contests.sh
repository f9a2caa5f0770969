#!/bin/sh
# A keeper's contests and results, on the folder of an arcade of release 1.1.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

export TZ=JST-9
copy_data release-1.1/arcade "$arcade"
mkdir -p "$arcade/levels/class" && printf 'game: key\nname: Hall\nmap:\n@E\n' >"$arcade/levels/class/1.plan"

check 'the records of all packs' says '^ *1  Ada .* moves  gold  *2[0-9-]* [0-9:]*$' admin results
check 'a level that nobody has won is not listed' test "$(admin results | grep -c '^[0-9]*\. ')" = 3
check 'those of a pack' says '^Records on class' admin results class
check 'a contest needs a pack' fails_with 'is no pack' admin contest key/01 10
check 'with approved levels' fails_with 'has no approved level' admin contest published 10
check 'and minutes' fails_with 'contest takes PACK MINUTES \[TIME\]$' admin contest class
check 'that are a number' fails_with "'soon' is no number of minutes" admin contest class soon
check 'a time that exists' fails_with 'is no time' admin contest class 10 2099-02-30T10:00
check 'and is to come' fails_with 'has passed' admin contest class 10 2020-01-01T10:00
check 'a contest at a time' says '^Contest 1 on class has 1 level, .* 2099-01-02 19:30:00 to 2099-01-02 19:50:00' \
    admin contest class 20 2099-01-02T19:30
check 'which is local' grep -q '^1 4071033000 ' "$arcade/contests/list"
check 'it is listed' says '^1  .*Contest on class  opens in' admin contests
check 'it can be called off' says 'called off' admin contest class 0
check 'but once' fails_with 'no contest on class' admin contest class 0
check 'a contest now' says '^Contest 1 on class' admin contest class 10
check 'is made longer by asking again' says '^Contest 1 on class' admin contest class 90
check 'and then has that time left' says '^1  .*1 h [23][09] min left' admin contests
check 'it cannot be put off' fails_with 'is open' admin contest class 10 2099-01-02T19:30

admin rename Ada '=1+1,"影"' || exit 1
key=$(cut -d' ' -f1 "$arcade/contests/1/levels")
mkdir "$arcade/contests/1/wins" || exit 1
echo "$key 1 3 1800000000" >"$arcade/contests/1/wins/$(basename "$arcade"/players/Ja76*)"
check 'it can be closed' says 'is closed' admin contest class 0
check 'a pack gives the table of its contest' says '^ *1  =1+1,"影"  *1  *1  G$' admin results class
check 'which names its levels' grep -q '^1\. class/1 (Hall)$' "$scratch/output"
check 'the latest contest needs no operand' says '^Contest on class' admin results
check 'the records can still be had' says '^Records on all packs' admin results records
check 'as CSV' says "^1,\"'=1+1,\"\"影\"\"\",1,1,1,gold,2027-01-15 17:00:00\$" admin results --csv class
check 'under a heading' grep -q 'rank,name,points,won,"class/1 (Hall) moves","class/1 (Hall) medal","class/1 (Hall) time"$' \
    "$scratch/output"
check 'as JSON' says '"closed":true.*"results":\[{"level":"class/1","points":1,"author":false,"rank":1,"score":1,"medal":"gold","time":1800000000}' \
    admin results 1 --json
check 'the next has the next number' says '^Contest 2 on class' admin contest class 10
check 'the winner of the last is kept' says '^1  .*Won by =1+1' admin contests
check 'one form at a time' fails_with 'csv' admin results --csv --json
check 'and only for results' fails_with 'csv' admin players --csv
check 'an unknown table' fails_with 'is no pack' admin results 3
finish
