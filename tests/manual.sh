#!/bin/sh
# The manual names all that the program's own tables offer, and the first things to read are short.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

# in_every_language PAGE PATTERN: a translation must keep up too.
in_every_language() {
    for page in "$srcdir"/man/"$1".[1-9] "$srcdir"/man/*/"$1".[1-9]; do
        [ ! -f "$page" ] || grep -qE -e "$2" "$page" || return
    done
}

# describes PAGE OPTION: the options of the terminal are described once, for all commands.
describes() {
    grep -qE -e "Fl $2( |\$)" "$srcdir"/man/"$1".[1-9] ||
        in_every_language shadechase-terminal "^\.It Fl $2( |\$)"
}

# has_at_most LINES FILE
has_at_most() {
    [ "$(wc -l <"$2")" -le "$1" ]
}

# outline FILE: its headings and list items, without their words, and then the options, fields,
# variables and pages that it names. A translation ends with one more section, which says who made it.
outline() {
    sed '/^\.Sh 翻訳について/,$d' "$1" | grep -oE '^\.(Sh|Ss|It)'
    grep '^\.' "$1" | grep -oE '(Fl|Va|Ev|Xr) [-A-Za-z_]+( , [-A-Za-z_]+)*' |
        sed 's/^...//' | tr -s ' ,' '\n' | sort -u
}

for page in "$srcdir"/man/*.[1-9]; do
    name=${page##*/}
    outline "$page" >"$scratch/outline"
    outline "$srcdir/man/ja/$name" >"$scratch/translated"
    check "the Japanese $name keeps up" diff "$scratch/outline" "$scratch/translated"
    check 'and says that a model made it' grep -q 言語モデル "$srcdir/man/ja/$name"
done

"$SHADECHASE" --help >"$scratch/help"
check 'the help fits about a screen' has_at_most 26 "$scratch/help"
for page in "$srcdir"/man/shadechase.6 "$srcdir"/man/*/shadechase.6; do
    check "${page#"$srcdir"/} is short" has_at_most 350 "$page"
done

sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p' "$scratch/help" >"$scratch/commands"
check 'the help lists play first' test "$(sed 1q "$scratch/commands")" = play
while read -r command; do
    check "command $command" in_every_language shadechase "^\.It (.* )?Cm $command "
    "$SHADECHASE" "$command" --help >"$scratch/help"
    name=$(sed -n "s/^See 'man \(.*\)' for the rest\.\$/\1/p" "$scratch/help")
    check "its help names a page" test -f "$srcdir"/man/"$name".[1-9]
    sed -n '/^  --help /d; /^  --version /d; s/^  -\(-[a-z]*\).*/\1/p' "$scratch/help" >"$scratch/options"
    # The fields that scores prints are for programs.
    [ "$command" != scores ] || name=shadechase-programs
    while read -r option; do
        check "option -$option of $command" describes "$name" "$option"
    done <"$scratch/options"
done <"$scratch/commands"
finish
