# shellcheck shell=sh
# Sourced by the shell tests: a scratch folder that is also their home, and TAP output.

srcdir=${srcdir:-..}
SHADECHASE=${SHADECHASE:-./shadechase}
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
export HOME="$scratch" LC_ALL=C
unset XDG_CONFIG_HOME XDG_STATE_HOME XDG_DATA_HOME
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

finish() {
    echo "1..$count"
    [ "$failures" -eq 0 ]
}
