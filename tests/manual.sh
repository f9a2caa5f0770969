#!/bin/sh
# The manual names all that the program's own tables offer.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

page=$srcdir/man/shadechase.6
"$SHADECHASE" --help >"$scratch/help"

sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p' "$scratch/help" >"$scratch/commands"
check 'the help lists commands' test -s "$scratch/commands"
while read -r command; do
    check "command $command" grep -q "^\.It Cm $command" "$page"
done <"$scratch/commands"

sed -n 's/^  -\(-[a-z]*\).*/\1/p' "$scratch/help" >"$scratch/options"
check 'the help lists options' test -s "$scratch/options"
while read -r option; do
    check "option -$option" grep -qE -e "^\.It Fl (.* )?$option" "$page"
done <"$scratch/options"
finish
