#!/bin/sh
# A keeper's commands and a visitor's scores, on the folder of an arcade of release 1.0.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

copy_data format-1/arcade "$arcade"
first=$(cat "$arcade"/players/Dm_*/name)
second=$(cat "$arcade"/players/Ja76*/name)

owns_all() {
    ! find "$arcade" ! -user "$(stat -c %u "$arcade")" | grep .
}

check 'scores has each level' says '^key/01  *2  -' visit scores
check 'and the standings' says "^ *1  $first\|^ *1  $second" visit scores
check 'the scores of a game' says 'Nobody has won a level' visit 'scores lava'
check 'the scores of a level have every place' says "$second .* moves" visit 'scores key/01'
check 'as JSON' says '^{"levels":\[{"id":"key/01",.*"players":2,"places":\[{"rank":1,' visit 'scores --json key'
check 'with the standings' says '"standings":\[{"rank":1,"name":.*"gold":' visit 'scores --json'
check 'which name no key' test -z "$(grep -e Dm_ -e Ja76 "$scratch/output")"
check 'a tab parts words as a space does' says '"id":"key/01"' visit "$(printf 'scores\tkey\t--json')"
check 'scores takes one game' fails_with 'this arcade allows' visit 'scores key lava'
check 'nobody is here' says 'Nobody is here' visit who

mkdir -p "$arcade/levels/club" && printf 'game: key\nmap:\n@E\n' >"$arcade/levels/club/1.plan"
check "the scores of a keeper's pack" says '"levels":\[\]' visit 'scores club --json'

# standings COMMAND: prints those that a visitor gets.
standings() {
    visit "$1" | sed -n '/^ *rank /,$p'
}

# A copy without a play gives no medals, and one with a slow play gives gold to all.
standings scores >"$scratch/standings"
sed '/^play:/,$d' "$srcdir"/levels/key/01-*.plan >"$arcade/levels/club/2.plan"
check 'a copy without a play takes no medal away' test "$(standings scores)" = "$(cat "$scratch/standings")"
sed '/^play:/s/:/: right left right left right left/' "$srcdir"/levels/key/01-*.plan >"$arcade/levels/club/3.plan"
check 'a level counts once in a pack' says "^ *1  $second  *1  *0  *0$" standings 'scores club'
check 'and once in two packs' says "^ *1  $second  *1  *0  *0$" standings scores
rm "$arcade"/levels/club/[23].plan

# As root, the commands must leave everything to the folder's owner.
if [ "$(id -u)" -eq 0 ]; then
    chmod 755 "$scratch" && chown -R 54321:54321 "$arcade"
fi
check 'players' says "^$first  *Dm_.* 2" admin players
check 'an unknown action' fails_with 'unknown action' admin kick "$first"
check 'is named without a folder too' fails_with "unknown action 'kick'" "$SHADECHASE" admin kick "$first"
check 'a missing name' fails_with 'rename takes NAME NEW' admin rename "$first"
check 'an unknown name' fails_with "no player is called 'Nobody'" admin ban Nobody
check 'a folder that is no arcade' fails_with 'expected the folder' "$SHADECHASE" admin "$scratch" who
check 'and it stays none' test ! -e "$scratch/seats"
check 'a name that is taken' fails_with 'taken' admin rename "$first" "$second"
check 'rename' admin rename "$first" 'New Name'
check 'ban' admin ban 'new name'
check 'a ban is listed' says 'New Name .*banned' admin players
check 'a banned player cannot be linked' fails_with 'lift the ban' admin link "$second" 'New Name'
check 'a guest is no player' fails_with "'end' and 'bar' take" admin ban guest
check 'a bad address' fails_with 'is no address' admin bar 192.0.2
check 'bar' says '^Ended 0 visits from 2001:db8:1:2::/64$' admin bar 2001:db8:1:2::7
check 'again' admin bar 2001:db8:1:2::8
check 'a bar is listed' says '2001:db8:1:2::/64  *barred' admin players
check 'a part of it is not lifted' fails_with 'a part of 2001:db8:1:2::/64' admin unbar 2001:db8:1:2::7/128
check 'unbar' admin unbar 2001:db8:1:2::9
check 'just once' fails_with 'not barred' admin unbar 2001:db8:1:2::9
check 'unban' admin unban 'New Name'
check 'only once' fails_with 'not banned' admin unban 'New Name'
check 'link' says 'removed/Dm_.*aside-1$' admin link "$second" 'New Name'
check 'the saves come along' test -f "$(echo "$arcade"/players/Ja76*)/.local/state/shadechase/saves/pegs.plan"
check 'both keys are counted' says "^$second .*2 keys" admin players
check 'remove' says 'removed/Ja76' admin remove "$second"
check "every file is the owner's" owns_all
check 'the places are gone' says 'Nobody has won' visit scores
finish
