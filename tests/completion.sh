#!/bin/sh
# What bash offers at the Tab key.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

bash -c 'type mapfile compgen' >/dev/null 2>&1 || skip_all 'bash 4 is not installed'

# offers WANTED WORD...: the last word is the one being typed.
offers() {
    wanted=$1
    shift
    # shellcheck disable=SC2016 # bash expands these
    offered=$(bash -c '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _shadechase "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[*]}"' \
        "$srcdir/share/shadechase.bash" "$SHADECHASE" "$@")
    echo "offered: $offered"
    [ "$offered" = "$wanted" ]
}

touch "$scratch/my level.plan"
check 'commands' offers 'edit export' e
check 'games' offers 'shade bullets lava key pegs' list ''
check 'level ids' offers "$("$SHADECHASE" list lava | grep -o '^lava/1.' | xargs)" watch lava/1
check 'a game and its levels' offers "pegs$("$SHADECHASE" list pegs | sed 's/ .*//; s/^/ /' | tr -d '\n')" --ascii play peg
check 'files' offers "$scratch/my level.plan" edit "$scratch/my"
touch "$scratch/act:one.plan"
check 'a file with a colon' offers 'one.plan' play "$scratch/act" : o
check 'the same, just after the colon' offers 'one.plan' play "$scratch/act" :
check 'a file to write to' offers "$scratch/my level.plan" generate lava '>' "$scratch/my"
check "a command's own options" offers '--seed' generate --s
check "the menu's options" offers '--look' --l
check "an option's values" offers 'latch' play --keys = l
check 'no level stands for a size' offers '' run --screen = s
check 'but one may follow --screen' offers 'key/01' run --screen key/01
check "a keeper's actions" offers 'rename remove results' admin arcade re
mkdir -p "$scratch/arcade/levels/pupils"
check 'the packs for a contest' offers 'pegs published pupils' admin "$scratch/arcade" contest p
check 'the tables of results' offers 'records' admin results r
check 'actions need no directory' offers 'unban unbar' admin un
check 'and come only once' offers '' admin ban re
check 'a file of keys' offers "$scratch/my level.plan" serve --admit = "$scratch/my"
check 'records to import' offers "$scratch/my level.plan" import "$scratch/my"
check 'the rules of publishing' offers 'open off' serve --publishing = o
check 'nothing after a command without operands' offers '' keys ''

unset LC_ALL
export LANG=C.UTF-8
mkdir -p "$HOME/.config/shadechase" && echo 'language: ja' >"$HOME/.config/shadechase/settings"
check 'commands, when the help is Japanese' offers 'edit export' e
check 'and actions' offers 'rename remove results' admin arcade re

finish
