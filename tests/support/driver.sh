#!/bin/sh
# Runs one suite for "make check", and prints one line for it, followed by whatever failed.
# Usage: driver.sh TAP-DRIVER OPTION... -- COMMAND...
# Automake's TAP driver does the running, the log and the counts, but prints a line for every test.

option=
for word; do
    case $option in
    --test-name) name=$word ;;
    --log-file) log=$word ;;
    esac
    option=$word
done

sh "$@" >/dev/null || exit

# The log holds the suite's output, and after each TAP line the driver's verdict on it.
awk -v name="$name" '
    /^PASS: / { passed++; next }
    /^SKIP: / { sub(/^SKIP: [^ ]* /, ""); skipped = skipped "; skipped " $0; next }
    /^(FAIL|ERROR): / { failed++ }
    !/^(ok|not ok|1\.\.)/ { details = details "\n    " $0 }
    END { printf "%-22s %4d passed%s%s\n", name, passed, skipped, failed ? ", " failed " FAILED" details : "" }
' "$log"
