# shellcheck shell=sh
# Sourced by the shell tests: a scratch folder that is also their home, TAP output, and the
# conditions and commands that several of them use.

srcdir=${srcdir:-..}
SHADECHASE=${SHADECHASE:-./shadechase}
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" LC_ALL=C
unset XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME
arcade=$scratch/arcade
count=0
failures=0

# check DESCRIPTION COMMAND...: passes if the command does.
check() {
    count=$((count + 1))
    description=$1
    shift
    if "$@" >"$scratch/said" 2>&1; then
        echo "ok $count - $description"
    else
        echo "not ok $count - $description"
        sed 's/^/# /' "$scratch/said"
        failures=$((failures + 1))
    fi
}

# Ends the list of checks, and fails if any of them did.
finish() {
    echo "1..$count"
    [ "$failures" -eq 0 ]
}

# skip_all REASON: ends the script before its first check.
skip_all() {
    echo "1..0 # SKIP $1"
    exit 0
}

# copy_data NAME TARGET: copies a folder of tests/data, which may be read-only, or ends the script.
copy_data() {
    mkdir -p "$2" && cp -R "$srcdir/tests/data/$1/." "$2" && chmod -R u+w "$2" || exit 1
}

# exits STATUS ARGUMENT...: the program ends with that status.
exits() {
    wanted=$1
    shift
    "$SHADECHASE" "$@"
    [ $? -eq "$wanted" ]
}

# says PATTERN COMMAND...: succeeds, with a matching line. The output stays in $scratch/output.
says() {
    pattern=$1
    shift
    "$@" >"$scratch/output" && cat "$scratch/output" && grep -q -e "$pattern" "$scratch/output"
}

# fails_with PATTERN COMMAND...: ends with status 2, and prints just one line, which matches.
fails_with() {
    pattern=$1
    shift
    "$@" >"$scratch/output" 2>&1
    [ $? -eq 2 ] && [ "$(wc -l <"$scratch/output")" -eq 1 ] && grep -e "$pattern" "$scratch/output"
}

# admin ACTION...: as the keeper of $arcade.
admin() {
    "$SHADECHASE" admin "$arcade" "$@"
}

# visit COMMAND: as a guest of $arcade.
visit() {
    env -u SSH_USER_AUTH -u SSH_CONNECTION SSH_ORIGINAL_COMMAND="$1" "$SHADECHASE" host "$arcade"
}
