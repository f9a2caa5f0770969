#!/bin/sh
# embed.sh levels/GAME/NN-NAME... lessons/GAME-N-NAME...: prints the C source that builds those
# plans into the program, as a pack for each game and then the packs of levels/packs.txt.
# The names come without ".plan", so that no make rewrites them for a build in another folder.
# A level with a comment "; World: TITLE" is the first of a group under that heading.
set -eu

echo '/* Made by levels/embed.sh. */'
echo '#include "app/games.h"'

# name_level PATH: sets `id`, and `symbol`, which is the id as a C identifier.
name_level() {
    case $1 in
    lessons/*) id=courses/$(echo "${1#lessons/}" | cut -d - -f 1-2) ;;
    *) id=${1#levels/} && id=${id%%-*} ;;
    esac
    symbol=$(echo "$id" | tr /- __)
}

# Each plan is an array of bytes, since a string literal need hold only 4095 characters. A macro
# has the members of its struct pack_level, since it may be in two packs.
for name; do
    name_level "$name"
    bytes=$(od -An -v -tu1 "$name.plan")
    echo "static const unsigned char text_of_${symbol}[] = {"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    printf '#define LEVEL_%s .name = "%s", .game = &%s_game, .title = "%s", %s, %s\n' \
        "$symbol" "$id" "$(sed -n 's/^game: //p' "$name.plan")" \
        "$(sed -n '/^name: /{s///; s/["\\?]/\\&/g; p;}' "$name.plan")" \
        ".text = (const char *)text_of_$symbol" ".size = sizeof text_of_$symbol - 1"
done

# Prints each folder of levels/ as the pack of the game that has its name, as levels/packs.txt would.
list_packs_of_games() {
    game=
    for name; do
        [ "${name%%/*}" = levels ] || continue
        name_level "$name"
        [ "${id%/*}" = "$game" ] || printf 'pack: %s\ngame: %s\n' "${id%/*}" "${id%/*}"
        game=${id%/*}
        sed -n 's/^; World: /heading: /p' "$name.plan"
        echo "level: $id"
    done
}

list_packs_of_games "$@" | cat - levels/packs.txt | awk '
    function end_pack() {
        if (members != "")
            packs = packs "    {" members ", .count = " count "},\n"
        first += count
        count = 0
    }
    BEGIN { print "static struct pack_level levels[] = {" }
    { value = substr($0, length($1) + 2) }
    $1 == "pack:" {
        end_pack()
        members = ".name = \"" value "\", .levels = levels + " first ", .author = \"\""
        members = members ", .has_ids = true, .is_series = true"
    }
    $1 == "game:" { members = members ", .game = &" value "_game" }
    $1 == "title:" { members = members ", .title = \"" value "\", .is_unlisted = true" }
    $1 == "summary:" { members = members ", .summary = \"" value "\"" }
    $0 == "scored: no" { members = members ", .is_unscored = true" }
    $1 == "heading:" { heading = ", .heading = \"" value "\"" }
    $1 == "level:" {
        gsub("[/-]", "_", value)
        print "    {LEVEL_" value heading "},"
        heading = ""
        count++
    }
    END {
        end_pack()
        printf "};\nconst struct pack shipped_packs[] = {\n%s    {0},\n};\n", packs
    }'
