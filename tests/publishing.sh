#!/bin/sh
# Levels and plays go in and out of an arcade of release 1.1, by a visitor's and a keeper's commands.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

copy_data release-1.1/arcade "$arcade"
options=

# enrol NAME: makes a player, whose key is in the file of that name.
enrol() {
    key=$(printf '%-12s' "$1" | base64)
    id=$(printf '%-12s' "$1" | sha256sum | cut -c 1-64 | tr a-f A-F | basenc -d --base16 |
        basenc --base64url | tr -d =)
    echo "publickey ssh-ed25519 $key" >"$scratch/$1"
    mkdir "$arcade/players/$id" && echo "$1" >"$arcade/players/$id/name"
}

# as NAME COMMAND [WRAPPER...]
as() {
    auth=$scratch/$1 command=$2
    shift 2
    # shellcheck disable=SC2086 # the options are separate words
    env -u SSH_CONNECTION SSH_USER_AUTH="$auth" SSH_ORIGINAL_COMMAND="$command" \
        "$@" "$SHADECHASE" host $options "$arcade"
}

# corridor LENGTH [SETTING [PLAY]]: writes a level that is won by walking right to the file "plan".
corridor() {
    printf "game: key\n%s\nmap:\n@%${1}sE\n#\nplay: %s\n" "${2:-; a secret}" '' "${3:-right*$(($1 + 1))}" |
        sed '/^@/s/ /./g' >"$scratch/plan"
}

put() {
    as "$@" <"$scratch/plan"
}

# lacks PATTERN COMMAND...
lacks() {
    pattern=$1
    shift
    "$@" >"$scratch/output" && ! grep -e "$pattern" "$scratch/output"
}

# Prints a checksum of each file that lasts.
files() (
    cd "$arcade" && find . -type f ! -name seats ! -path './live/*' -exec cksum {} + | sort -k 3
)

# refuses PATTERN COMMAND...: with status 2, and without a change to any file.
refuses() {
    pattern=$1
    shift
    before=$(files)
    "$@" >"$scratch/output" 2>&1
    status=$?
    cat "$scratch/output"
    [ $status -eq 2 ] && grep -q -e "$pattern" "$scratch/output" && [ "$(files)" = "$before" ]
}

# A small level stands in for the day's, which would take long to make.
corridor 40 "name: Today (Daily, $(date -u +%F))"
sed 's/^map:/hint: Go right.\n&/' "$scratch/plan" >"$scratch/daily"
mkdir -p "$arcade/daily/key" && cp "$scratch/daily" "$arcade/daily/key/$(date -u +%Y%m%d).plan"
enrol Pia && enrol Quin || exit 1
echo 'publickey ssh-ed25519 AAAA' >"$scratch/Nameless"
echo 'none' >"$scratch/Guest"

corridor 1 'name: =First "one"
author: Somebody Else
x-note: a secret
; a secret'
check 'a guest cannot put' refuses 'SSH key' put Guest put
check 'nor can a visitor without a name' refuses 'choose a name' put Nameless put
check 'a level is handed in' says '^Handed in as published/1\.' put Pia put
check 'it waits, id first' says '^published/1  *key  *Pia  *=First "one"$' admin waiting
check 'its author sees that' says '^published/1  *waiting ' as Pia published
check 'others cannot get it' refuses 'no such' as Quin 'get published/1'
check 'nor hand in its map' refuses 'another player .* published/1' put Quin put
check 'nor can its author, twice' refuses 'already, as published/1' put Pia put
admin show 1 >"$scratch/shown"
check 'the keeper can play it first' says '"status":"won"' "$SHADECHASE" run "$scratch/shown"
check 'and approves it' says 'Approved 1 level' admin approve published/1
check 'nothing waits then' lacks . admin waiting
check 'it is listed with its author' says '^published/1 =First "one".*Pia' as Guest 'list published'
check 'it has the name of who sent it' says '^author: Pia$' as Quin 'get published/1'
check 'and no other text' lacks 'secret\|Somebody' as Quin 'get published/1'
check 'it is in no list of all levels' lacks published/ as Guest list
admin rename Pia Piper >/dev/null
check 'its author follows a renaming' says '^author: Piper$' as Guest 'get published/1'

corridor 2
check 'a changed level is a new one' says 'published/2\.' put Pia put
check 'one without a name is numbered' says 'Level 2$' admin waiting
check 'only its author withdraws it' refuses 'no level of yours' as Quin 'withdraw published/2'
check 'its author does' says withdrawn as Pia 'withdraw 2'
check 'then it cannot be approved' refuses withdrawn admin approve 2
check 'and its number is not used again' says 'published/3\.' put Pia put
check 'the keeper hides it' says 'Hid 1 level' admin hide 3
check 'a range does not uncover it' says 'Approved 0' admin approve 1-9
admin show 1-9 >"$scratch/shown"
check 'a range is shown as a pack' says '#2: ok' "$SHADECHASE" check "$scratch/shown"
check 'without the withdrawn level' lacks '^; published/2$' cat "$scratch/shown"
check 'and with ids' says '^; published/3$' cat "$scratch/shown"
check 'a list of ids is explained' refuses 'one range' admin approve 1 3
check 'a contest on a range' says '^Contest 1 on published/1-3' admin contest published/1-3 5
check 'is one on the published levels' says "^Contest on the players' levels (1-3)" admin results published
rm -r "$arcade/contests"
options=--publishing=open
check 'its map waits even in an open arcade' says '^Handed in as published/4' put Quin put
corridor 3
check 'where others are published at once' says '^Published as published/5' put Quin put
check 'and can be got' says '^@\.\.\.E$' as Guest 'get published/5'
options=--publishing=off
corridor 4
check 'publishing can be off' refuses 'switched publishing off' put Quin put
options=--publishing=maybe
check 'the option is checked' refuses 'expected review, open or off' put Quin put
options=

corridor 4 'speeed: 2'
check "a bad plan gets the reader's message" refuses '^-:2:1: .*speeed' put Pia put
corridor 4 '' right
check 'a play must win' refuses 'does not win' put Pia put
printf 'game: key\nmap:\n@....E\n' >"$scratch/plan"
check 'and be there' refuses 'has no play' put Pia put
corridor 4 'x-shadechase-hint: used'
check "and be the author's own" refuses 'your own win' put Pia put
corridor 4 "name: $(printf '%041d' 0)"
check 'a name is short' refuses 'at most 40' put Pia put
corridor 4 "name: a$(printf '\033')[2Jb"
check 'and holds no control code' refuses . put Pia put
check 'nor does the message' lacks "$(printf '\033')" cat "$scratch/output"
corridor 4 'name: Daily, 2099-01-01'
check 'nor passes for a daily level' refuses 'generated level' put Pia put
corridor 4 '' 'up*54000 right*5'
check 'a play is limited' refuses 'at most 54000 inputs' put Pia put
corridor 4 && cat "$scratch/plan" "$scratch/plan" >"$scratch/two" && mv "$scratch/two" "$scratch/plan"
check 'two plans are not one' refuses '^-:' put Pia put
check 'endless input is cut off' refuses 'at most 64 KiB' as Pia put </dev/zero

corridor 3 '' 'right left right*4'
check "a play of the arcade's level is sent in" says '^Sent in for published/5: .* 6 moves' put Pia put
corridor 3 'name: Mine'
check 'a better one leads' says 'number 1 of 2' put Quin put
corridor 3 '' 'right left right left right*4'
check 'a worse one does not replace' says 'earlier one, in 6 moves, stays' put Pia put
check 'they are listed apart' says '"places":\[\],"sent_in":\[{"rank":1,"name":"Quin".*"Piper"' \
    as Guest 'scores published/5 --json'
rm "$arcade"/boards/sent-*
check 'also when the list is made again' says '^ *2  Piper  *6 moves' as Guest 'scores published/5'
check 'and earn no medal' lacks Quin as Guest 'scores published'
check "a shipped level's play is sent in too" says '^Sent in for key/01' \
    as Pia put <"$(echo "$srcdir"/levels/key/01-*.plan)"
check 'and is no record' lacks . as Pia records
corridor 40 'name: Not the daily level'
check "today's level is known under any name" says '^Sent in for key/20' put Pia put
check 'get withholds its play and its hint' lacks 'play\|hint\|right' as Pia 'get key/daily'
check 'but no other' says '^play:' as Pia 'get key/01'
admin contest published/5-5 10 >/dev/null
check "a contest's play is withheld too" lacks 'play\|right' as Pia 'get published/5'
options=--disk=0.01
corridor 1
check 'sent plays keep to the quota' refuses 'quota' put Pia put
options=

mine=$(dirname "$(grep -lx Piper "$arcade"/players/*/name)")/.local/share/shadechase/levels
mkdir -p "$mine/pack-1" && cp "$scratch/plan" "$mine/key-1.plan" && cp "$scratch/plan" "$mine/pack-1/01.plan"
admin link Quin Piper >/dev/null
mine=$(dirname "$(grep -lx Quin "$arcade"/players/*/name)")/.local/share/shadechase/levels
check 'linking passes own levels and packs on' ls "$mine"/from-*-key-1.plan "$mine"/from-*-pack-1/01.plan
check 'and published ones' says '^author: Quin$' as Guest 'get published/1'
check 'and keeps the better play' says '"sent_in":\[{"rank":1,"name":"Quin","score":4,"you":false}\]' \
    as Guest 'scores published/5 --json'
admin remove Quin >/dev/null
check "removing hides a player's levels" refuses 'no such' as Guest 'get published/1'

enrol Rae || exit 1
for length in $(seq 5 24); do
    corridor "$length" && put Rae put >/dev/null
done
corridor 25
check 'a day has room for twenty' refuses '20 levels in a day' put Rae put

# The other limits are reached by adding old lines to the index, and recent files to sent/.
cp "$arcade/published/index" "$scratch/index"
tail -n 1 "$scratch/index" | awk -F '\t' -v OFS='\t' '{ for ($7 = 1; ++$1 <= 105;) print }' \
    >>"$arcade/published/index"
check 'a player has room for a hundred' refuses 'published 100 levels' put Rae put
mv "$scratch/index" "$arcade/published/index"
sent=$(dirname "$(grep -lx Rae "$arcade"/players/*/name)")/.local/state/shadechase/sent
mkdir -p "$sent" && (cd "$sent" && seq 200 | xargs touch)
check 'an hour has room for 200 plays' refuses '200 levels in an hour' as Rae put <"$scratch/daily"

# Ada's records go home. She has the key of the 1.1 arcade, which is not kept, so Rae takes them.
cp -R "$(dirname "$(grep -lx Ada "$arcade"/players/*/name)")/.local" \
    "$(dirname "$(grep -lx Rae "$arcade"/players/*/name)")"
as Rae records >"$scratch/records"
total=$(grep -c '^map:' "$scratch/records")
check 'records are imported' says "^Records: $total new, 0 better.* 0 no better$" \
    "$SHADECHASE" import - <"$scratch/records"
check 'once' says "^Records: 0 new, 0 better.* $total no better$" "$SHADECHASE" import "$scratch/records"
corridor 3 '' 'right left right*4' && "$SHADECHASE" import "$scratch/plan" >/dev/null
corridor 3
check 'the better is kept' says '1 better' "$SHADECHASE" import "$scratch/plan"
corridor 3 '' 'right left right*4'
check 'the worse is not' says '1 no better' "$SHADECHASE" import "$scratch/plan"
check 'as scores shows' says '"best":4,' "$SHADECHASE" scores --json key
corridor 3 '' right
check 'a play that does not win is refused' refuses '1 not taken' "$SHADECHASE" import "$scratch/plan"
check 'and so is a demo' refuses 'key/01' "$SHADECHASE" import key/01

# The rest kills a command, or fills the disk under it, at each of its steps.
if ! strace -o /dev/null true 2>/dev/null; then
    finish
    exit
fi
export ASAN_OPTIONS=detect_leaks=0
enrol Sam && corridor 30 && put Sam put >/dev/null && admin approve 6-24 >/dev/null && admin approve 26 >/dev/null &&
    as Guest 'scores published/6' >/dev/null && rm -r "$arcade/removed" && mv "$arcade" "$scratch/start" ||
    exit 1

begin() {
    rm -rf "$arcade" && cp -Rp "$scratch/start" "$arcade"
}

# Prints all that can be seen of the levels.
seen() {
    admin published && as Guest 'scores published/6' && admin show 25-27 2>&1 | grep -v '^shadechase'
    as Guest 'get published/26' 2>&1
    return 0
}

by_sam() {
    put Sam "$request" "$@"
}

by_keeper() {
    # shellcheck disable=SC2086 # the request is separate words
    "$@" "$SHADECHASE" admin "$arcade" $request
}

# survives WHO REQUEST CALL:FAULT...: after any fault, doing it again gives what one run would.
survives() {
    who=$1 request=$2
    shift 2
    begin && unchanged=$(seen) && $who && wanted=$(seen) && [ "$wanted" != "$unchanged" ] || return
    for each; do
        number=1
        while begin; do
            $who strace -f -o "$scratch/trace" -e trace="${each%%:*}" -e inject="$each:when=$number"
            grep -q 'INJECTED\|killed by' "$scratch/trace" || break
            now=$(seen)
            [ "$now" = "$wanted" ] || { [ "$now" = "$unchanged" ] && $who && [ "$(seen)" = "$wanted" ]; } ||
                return
            number=$((number + 1))
        done
        [ $number -gt 1 ] || return
    done
}

kill=/^rename:signal=KILL
last=/^unlink:signal=KILL
full=fsync:error=ENOSPC
corridor 31
check 'a level survives faults' survives by_sam put $kill $full
corridor 5
check 'a play does' survives by_sam put $kill
check 'withdrawing does' survives by_sam 'withdraw 26' $kill $last
check 'approving does' survives by_keeper 'approve 25' $kill $last $full
check 'hiding does' survives by_keeper 'hide 26' $kill $last $full
finish
