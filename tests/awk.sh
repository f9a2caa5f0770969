#!/bin/sh
# The awk scripts of the build must give the same output with the smallest awk, that of busybox.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

busybox awk 'BEGIN {}' 2>/dev/null || skip_all 'busybox awk is not installed'

# agrees ARGUMENT...: both awks succeed with these arguments, and print the same.
agrees() {
    awk "$@" >"$scratch/usual" && busybox awk "$@" >"$scratch/busybox" &&
        cmp "$scratch/usual" "$scratch/busybox"
}

for file in "$srcdir"/art/*.art; do
    name=$(basename "$file" .art)
    for part in h c; do
        check "art/$name.$part" agrees -v art="$name" -v part=$part -f "$srcdir/art/compile.awk" "$file"
    done
done
check 'the texts of the levels' agrees -f "$srcdir/po/levels.awk" "$srcdir"/levels/*/*.plan
finish
