#!/bin/sh
# Each action of the keeper is killed, interrupted or made to fail at each of its steps, by strace.
# Visitors must then see all of the action or none of it, and a second run must finish it.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

# A shell starts a job in the background with SIGINT ignored, which the program would inherit.
trace() {
    env --default-signal=INT strace "$@"
}

trace -o /dev/null true 2>/dev/null || skip_all 'strace is not installed, or may not trace'

# The leak checker cannot work in a process that is being traced.
export ASAN_OPTIONS=detect_leaks=0
start=$scratch/start
copy_data release-1.1/arcade "$start"
state=$(echo "$start"/players/Ja76*)/.local/state/shadechase
mkdir "$state/ledgers" && echo '2026-12-29 20 24 0 0 1' >"$state/ledgers/key" || exit 1

begin() {
    rm -rf "$arcade" && cp -Rp "$start" "$arcade"
}

# Prints what a visitor sees of the scores.
scores() {
    visit 'scores key --json'
}

# Prints a checksum of each file that lasts, but for those of writes that never finished.
files() (
    cd "$arcade" && mkdir -p contests && find banned boards contests links players removed -type f ! -name '*~' -exec cksum {} + |
        sort -k 3
)

# survives_once CALL NUMBER FAULT ACTION...: returns 0 if so, 2 if the action has no such call.
survives_once() {
    call=$1
    fault=$3:when=$2
    shift 3
    begin || return 1
    trace -o "$scratch/trace" -e trace="$call" -e inject="$call:$fault" \
        "$SHADECHASE" admin "$arcade" "$@" >"$scratch/output" 2>&1
    grep -q 'INJECTED\|killed by' "$scratch/trace" || return 2
    [ "$(files)" = "$files_after" ] && return
    echo "after $call:$fault"
    seen=$(scores) && { [ "$seen" = "$scores_before" ] || [ "$seen" = "$scores_after" ]; } &&
        admin "$@" && [ "$(files)" = "$files_after" ]
}

# survives CALL:FAULT... -- ACTION...
survives() {
    faults=
    while [ "$1" != -- ]; do
        faults="$faults $1"
        shift
    done
    shift
    begin && admin "$@" && scores_after=$(scores) || return
    files_after=$(files)
    [ "$files_after" != "$files_before" ] || return
    for each in $faults; do
        number=0
        status=0
        while [ $status -eq 0 ]; do
            number=$((number + 1))
            survives_once "${each%%:*}" $number "${each#*:}" "$@"
            status=$?
        done
        [ $status -eq 2 ] && [ $number -gt 1 ] || return
    done
}

# The leaderboards and the locks are made beforehand, since that is no step of an action.
begin && admin rename Ada Ada && scores_before=$(scores) || exit 1
files_before=$(files)
rm -rf "$start" && mv "$arcade" "$start" || exit 1

# SIGKILL comes before the call takes effect, and SIGINT after it.
kill=/^rename:signal=KILL
last=/^unlink:signal=KILL
full=write:error=ENOSPC
check 'rename' survives $kill $last $full -- rename Bo Bea
check 'rename, by Ctrl-C' survives /^rename:signal=INT -- rename Bo Bea
check 'rename of a banned player' survives $kill -- rename Cy Cyd
check 'remove' survives $kill $last $full -- remove Bo
check 'link' survives $kill $last $full -- link Ada Bo
check 'link, with a further key' survives $kill -- link Bo Ada
check 'contest' survives $kill $full -- contest key 10 2099-01-02T19:30
check 'ban' survives $kill $full -- ban Bo
check 'unban' survives $last -- unban Cy
finish
