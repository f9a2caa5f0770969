#!/bin/sh
# Prints the template for a language: every marked text, the shipped levels' names and hints, and
# the words of the settings screen.
set -eu
export LC_ALL=C

levels=$(awk -f po/levels.awk levels/*/*.plan lessons/*.plan levels/packs.txt)
words=$(sed '/^#/d; s/[^ ][^ ]*/NC_("setting", "&")/g' po/setting-words)
sources=$(find src -name '*.[ch]' | sort)
# shellcheck disable=SC2086 # one word for each file
printf '%s\n' "$levels" "$words" | xgettext --output=- --language=C --from-code=UTF-8 --no-wrap \
    --package-name=shadechase --add-comments=Translators \
    --keyword=_ --keyword=N_ --keyword=C_:1c,2 --keyword=NC_:1c,2 $sources -
