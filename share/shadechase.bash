# shellcheck shell=bash
# Bash completion for shadechase(6). Commands, options and levels come from the program itself.

# _shadechase_help PROGRAM [COMMAND]: in English, whatever the locale or the settings say.
_shadechase_help() {
    LC_ALL=C "$@" --help 2>/dev/null
}

# _shadechase_offer PREFIX WORDS
_shadechase_offer() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$2" -- "$1")
}

_shadechase_offer_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$2" -- "$1")
}

# _shadechase_operands PROGRAM COMMAND PREFIX
_shadechase_operands() {
    local usage levels actions pack before=${COMP_WORDS[COMP_CWORD - 1]}
    usage=$(_shadechase_help "$1" "$2" | sed 1q)
    if [[ $usage == *ACTION* && ($before == contest || $before == results) ]]; then
        _shadechase_offer "$3" "$("$1" list | sed 's/[/ ].*//' | uniq) published"
        [[ $before == contest ]] || _shadechase_offer "$3" records
        for pack in "${COMP_WORDS[COMP_CWORD - 2]}/levels/$3"*; do
            [[ ! -e $pack ]] || COMPREPLY+=("$(printf %q "${pack##*/}")")
        done
        return 0
    elif [[ $usage == *ACTION* ]]; then
        # An action comes first, or else after the directory.
        actions=$(_shadechase_help "$1" "$2" |
            sed -n '/^Actions:/,/^$/s/^  \([a-z]*\).*/\1/p' | tr '\n' ' ')
        [[ $before == "$2" || ${COMP_WORDS[COMP_CWORD - 2]} == "$2" ]] || return 0
        [[ " $actions" == *" $before "* ]] || _shadechase_offer "$3" "$actions"
        [[ $before == "$2" ]] || return 0
    fi
    levels=$("$1" list | sed 's/ .*//')
    [[ $usage != *GAME* ]] || _shadechase_offer "$3" "$(cut -d/ -f1 <<<"$levels" | uniq)"
    [[ $usage != *DIRECTORY* ]] || _shadechase_offer_paths "$3" -d
    [[ $usage != *FILE* ]] || _shadechase_offer_paths "$3" -f
    [[ $usage == *LEVEL* || $usage != *PACK* || -z $3 ]] || _shadechase_offer_paths "$3" -f
    [[ $usage == *LEVEL* ]] || return 0
    # The ids of all levels would bury the five games.
    [[ -z $3 && $usage == *GAME* ]] || _shadechase_offer "$3" "$levels"
    [[ ${#COMPREPLY[@]} -gt 0 && -z $(compgen -f -- "$3") ]] || _shadechase_offer_paths "$3" -f
}

# Bash makes a word of each colon too, and replaces only what follows the last one.
_shadechase_path_with_colon() {
    local index=$COMP_CWORD path=${COMP_WORDS[COMP_CWORD]}
    while ((index > 1)) && [[ $path == :* || ${COMP_WORDS[index - 1]} == : ]]; do
        path=${COMP_WORDS[--index]}$path
    done
    [[ $path == *:* && $index -lt $COMP_CWORD ]] || return 1
    _shadechase_offer_paths "$path" -f
    COMPREPLY=("${COMPREPLY[@]#"${path%:*}:"}")
}

_shadechase() {
    local program=${1/#\~\//$HOME/} current=${COMP_WORDS[COMP_CWORD]} previous=$3
    local commands command='' word
    COMPREPLY=()
    _shadechase_path_with_colon && return
    # Bash makes a word of the = in --keys=tap.
    if [[ $current == = ]]; then
        current=''
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    commands=$(_shadechase_help "$program" |
        sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\).*/\1/p' | tr '\n' ' ')
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ -n $command || " $commands" != *" $word "* ]] || command=$word
    done

    case $current in
    *[\<\>]) previous=$current current='' ;;
    esac
    case $previous in
    *[\<\>] | '>|' | --admit) _shadechase_offer_paths "$current" -f ;;
    --keys) _shadechase_offer "$current" 'auto held glide tap latch' ;;
    --look) _shadechase_offer "$current" 'auto rich plain lean' ;;
    --colours | --colors) _shadechase_offer "$current" 'auto 256 8 none' ;;
    --publishing) _shadechase_offer "$current" 'review open off' ;;
    --difficulty) _shadechase_offer "$current" '1 2 3 4 5' ;;
    --listen) _shadechase_offer "$current" '127.0.0.1 0.0.0.0' ;;
    --timeout | --steps | --seed | --size | --idle | --disk | --players | --newcomers) ;;
    --connections | --searches | --port) ;;
    *)
        if [[ ${COMP_WORDS[COMP_CWORD]} == = || $3 == = ]]; then
            return 0
        elif [[ $current == -* ]]; then
            # The menu takes the same options as play.
            _shadechase_offer "$current" "$(_shadechase_help "$program" "${command:-play}" |
                sed -n 's/^  \(--[a-z]*\).*/\1/p')"
        elif [[ -n $command ]]; then
            _shadechase_operands "$program" "$command" "$current"
        else
            _shadechase_offer "$current" "$commands"
        fi
        ;;
    esac
}

complete -F _shadechase shadechase
