#!/bin/sh
# Packs and daily levels on the command line.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

brought=$(cd "$srcdir/tests/data/brought" && pwd)
SHADECHASE=$(cd "$(dirname "$SHADECHASE")" && pwd)/$(basename "$SHADECHASE")
cd "$scratch" || exit 1

# gives STATUS TEXT ARGUMENT...: the output and the errors, with | for each line end, hold the text.
gives() {
    status=$1 text=$2
    shift 2
    "$SHADECHASE" "$@" >output 2>&1
    found=$?
    cat output
    [ "$found" -eq "$status" ] && tr '\n' '|' <output | grep -qF -- "$text"
}

cp "$brought"/* .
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

check 'the daily level has an id' gives 0 '"status":"won"' run key/daily
check 'which can be listed' gives 0 'key/2024-02-29 Daily, 2024-02-29|' list key/2024-02-29
check 'so has a past day' gives 0 'name: Daily, 2024-02-29' solve key/2024-02-29
check 'a day to come is refused' gives 2 'key/2999-01-01 is still to come' check key/2999-01-01
check 'and one that never was' gives 2 'expected a date such as' run key/2025-02-29

mkdir -p .local/state
cp -R "$brought/../format-1/state" .local/state/shadechase
chmod -R u+w .local
mkdir .local/state/shadechase/ledgers
printf '2020-01-01 9 9 0 0 1\n2020-01-02 9 9 0 0 1\nendless 4 0\n' >.local/state/shadechase/ledgers/key
check 'scores tells of the progress' gives 0 "longest streak 2; today's is open|  endless play: 4 rounds" scores key
check 'and so does its JSON' gives 0 '"longest_streak":2,"endless_rounds":4}' scores key --json
finish
