#!/bin/sh
# Every saved game depends on the rules' exact arithmetic, so whole traces are pinned by their
# checksums. A difference means that the compiler or the rules have changed a bit somewhere.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

has_checksum() {
    [ "$("$SHADECHASE" run --trace "$srcdir/tests/data/cases/$1" | cksum)" = "$2" ]
}

while read -r plan checksum; do
    check "$plan" has_checksum "$plan" "$checksum"
done <"$srcdir/tests/data/traces"
finish
