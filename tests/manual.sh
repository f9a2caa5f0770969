#!/bin/sh
# The manual names all that the program's own tables offer.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

# in_every_page PATTERN: a translation must keep up too.
in_every_page() {
    for page in "$srcdir"/man/shadechase.6 "$srcdir"/man/*/shadechase.6; do
        grep -qE -e "$1" "$page" || return
    done
}

"$SHADECHASE" --help >"$scratch/help"

sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p' "$scratch/help" >"$scratch/commands"
check 'the help lists commands' test -s "$scratch/commands"
while read -r command; do
    check "command $command" in_every_page "^\.It Cm $command"
done <"$scratch/commands"

sed -n 's/^  -\(-[a-z]*\).*/\1/p' "$scratch/help" >"$scratch/options"
check 'the help lists options' test -s "$scratch/options"
while read -r option; do
    check "option -$option" in_every_page "^\.It Fl (.* )?$option"
done <"$scratch/options"
finish
