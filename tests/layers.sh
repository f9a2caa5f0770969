#!/bin/sh
# Holds the includes to the layers that HACKING describes.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

# includes_only FOLDER OTHER...: prints each include of any other folder, and fails if there is one.
includes_only() {
    allowed=$(echo "$*" | tr ' ' '|')
    ! grep -rn --include='*.[ch]' '^#include "' "$tree/$1" | grep -Ev "#include \"($allowed)[/\"]"
}

# keeps_apart FOLDER: no file or folder in it includes another's.
keeps_apart() {
    for path in "$tree/$1"/*; do
        name=$(basename "$path" | sed 's/\..*//')
        ! grep -rHn "^#include \"$1/" "$path" | grep -v "#include \"$1/${name}[./]" || return
    done
}

curses_only_in_term() {
    ! grep -rlE '^#include <(n?curses|term)\.h>' "$tree" | grep -v "^$tree/term/"
}

# Rules and matches must give the same result wherever and whenever they run.
knows_no_file_or_clock() {
    ! grep -rnE '^#include <(time|unistd|fcntl|dirent|poll|sys/.*)\.h>' "$tree/$1"
}

# A failure to allocate must be counted wherever it can change a generated level.
counts_its_allocations() {
    ! grep -rnE '(^|[^a-z_])(m|c|re)alloc\(' "$tree/$1"
}

fails() {
    ! "$@"
}

tree=$srcdir/src
while read -r folder others; do
    # shellcheck disable=SC2086 # the others are separate words
    check "$folder includes only: ${others:-itself}" includes_only "$folder" $others
done <<EOF
base
system base plan
plan base
canvas base
core base plan canvas
search base plan core
view base canvas core
games base plan canvas core search view art
draft base plan canvas core
drive base plan core
levels base system plan core search
input base core
match base core input levels/level_id.h
store base system plan core search draft levels input match
host base system plan canvas core search levels match store
host/accounts base system plan canvas levels store host/host.h host/log.h
host/live base system plan canvas core levels match store host/host.h host/line_fields.h host/accounts
host/scores base system plan core levels store host/host.h host/line_fields.h host/accounts host/live
host/contests base system core levels store host/host.h host/line_fields.h host/accounts host/scores
host/race base system core levels match store host/host.h host/live host/scores
tasks base core search
widgets base canvas core view input art levels/level_name.h
ui base canvas core levels input match store host tasks widgets
screen_parts base system canvas core view levels input match store host tasks widgets ui
screens base system canvas core search view draft levels input match store host tasks widgets ui screen_parts art
term base canvas
console base system plan canvas core tasks term
server base system plan console host/host.h host/confine.h host/accounts/visit_locks.h
app base system canvas core levels store host widgets ui screens term console
EOF
check 'no game includes another' keeps_apart games
check 'no screen includes another' keeps_apart screens
check 'only term uses curses' curses_only_in_term
for folder in plan core search view games draft drive input match; do
    check "$folder knows no file or clock" knows_no_file_or_clock $folder
done
for folder in plan core search games; do
    check "$folder allocates through base/memory.h" counts_its_allocations $folder
done

tree=$scratch
mkdir "$tree/screens"
printf '#include <curses.h>\n#include <time.h>\n#include "app/app.h"\n#include "screens/menu.h"\n' >"$tree/screens/men.c"
check 'a stray include is caught' fails includes_only screens base
check 'so is one of another screen' fails keeps_apart screens
check 'and one of curses' fails curses_only_in_term
check 'and one of the clock' fails knows_no_file_or_clock screens
finish
