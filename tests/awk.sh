#!/bin/sh
# The awk scripts of the build must give the same output with the smallest awk, that of busybox.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

if ! busybox awk 'BEGIN {}' 2>/dev/null; then
    echo '1..0 # SKIP busybox awk is not installed'
    exit 0
fi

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
