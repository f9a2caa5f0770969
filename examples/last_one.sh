#!/bin/sh
# Wins a small board of Last One: tries each legal jump, and undoes those that lead nowhere.
# Usage: last_one.sh [LEVEL]

pipes=$(mktemp -d) || exit
trap 'rm -r "$pipes"' EXIT
mkfifo "$pipes/in" "$pipes/out" || exit
shadechase drive "${1:-pegs/02}" <"$pipes/in" >"$pipes/out" &
exec 3>"$pipes/in" 4<"$pipes/out"

# ask LINE: sends the line, and leaves its answer in $state.
ask() {
    echo "$1" >&3 && read -r state <&4 || exit
}

# search JUMP...: these jumps have been made. Prints them and the rest, if a win can follow.
search() {
    case $state in *'"status":"won"'*) echo "$@" && return ;; esac
    legal=${state#*'"legal":['}
    for jump in $(echo "${legal%%]*}" | tr '",' '  '); do
        [ "$jump" != undo ] || continue
        ask "$jump"
        search "$@" "$jump" && return
        ask undo
    done
    return 1
}

read -r state <&4 || exit
search
