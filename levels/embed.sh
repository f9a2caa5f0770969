#!/bin/sh
# embed.sh levels/GAME/NN-NAME...: prints the C source that builds those plans into the program.
# The names come without ".plan", so that no make rewrites them for a build in another folder.
# A level with a comment "; World: TITLE" is the first of a group under that heading.
set -eu

echo '/* Made by levels/embed.sh. */'
echo '#include "app/games.h"'

# Arrays of bytes, since a string literal need hold only 4095 characters.
count=0
for name; do
    count=$((count + 1))
    bytes=$(od -An -v -tu1 "$name.plan")
    echo "static const unsigned char level_${count}[] = {"
    echo "$bytes" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
done

echo 'static struct pack_level levels[] = {'
count=0
for name; do
    count=$((count + 1))
    id=${name#levels/}
    title=$(sed -n '/^name: /{s///; s/["\\?]/\\&/g; p;}' "$name.plan")
    echo "    {.name = \"${id%%-*}\", .game = &${id%%/*}_game,"
    printf '     .title = "%s",\n' "$title"
    sed -n 's/^; World: \(.*\)/     .world = "\1",/p' "$name.plan"
    echo "     .text = (const char *)level_$count, .size = sizeof level_$count - 1},"
done
echo '};'

# Each folder is the pack of the game that has its name.
echo 'const struct pack shipped_packs[] = {'
printf '%s\n' "$@" | cut -d / -f 2 | uniq -c | {
    first=0
    while read -r count game; do
        echo "    {.name = \"$game\", .levels = levels + $first, .count = $count, .author = \"\","
        echo "     .game = &${game}_game, .has_ids = true, .is_series = true},"
        first=$((first + count))
    done
}
echo '    {0},'
echo '};'
