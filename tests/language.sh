#!/bin/sh
# Messages follow the locale or the setting, and nothing that a program reads does.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

unset LANGUAGE LC_MESSAGES LC_CTYPE SSH_CONNECTION SSH_USER_AUTH
japanese=ja_JP.UTF-8 # which need not be installed

# under LOCALE WORD...
under() {
    locale=$1
    shift
    env -u LC_ALL LANG="$locale" "$SHADECHASE" "$@"
}

# mentions PATTERN COMMAND...: on either stream.
mentions() {
    pattern=$1
    shift
    "$@" 2>&1 | tee "$scratch/output" && grep -q -e "$pattern" "$scratch/output"
}

# same STATUS WORD...: standard output is as in C, and so is the status.
same() {
    wanted=$1
    shift
    "$SHADECHASE" "$@" >"$scratch/english"
    [ $? -eq "$wanted" ] || return
    under "$japanese" "$@" >"$scratch/japanese"
    [ $? -eq "$wanted" ] && cmp "$scratch/english" "$scratch/japanese"
}

same_ids() {
    "$SHADECHASE" list | cut -d' ' -f1 >"$scratch/english"
    under "$japanese" list | cut -d' ' -f1 | cmp - "$scratch/english" && grep key/01 "$scratch/english"
}

printf 'game: key\nmap:\n@#E\n' >"$scratch/walled.plan"
check 'help is Japanese' mentions '^使い方: ' under "$japanese" --help
check 'its columns line up' mentions '^  (なし)                 メニュー' under "$japanese" --help
check 'an error is Japanese' mentions 'というコマンドはありません' under "$japanese" dance
check "a solver's finding is Japanese" mentions '方法はありません' under "$japanese" solve "$scratch/walled.plan"
check 'ids are the same' same_ids
check 'a state is the same' same 0 run --trace --events key/01
check 'fractions are the same' same 0 run shade/01
check 'a solved plan is the same' same 0 solve key/01
check 'a generated plan is the same' same 0 generate pegs --seed=7 --difficulty=1
check 'a verdict is the same' same 0 check key/01
check 'so is that of an unwinnable level' same 1 check "$scratch/walled.plan"
check 'and that of a missing one' same 2 check "$scratch/missing.plan"
check 'bad usage has the same status' same 2 dance
check 'a screen in ASCII is English' same 0 run --screen --ascii key/01
check 'a recording in ASCII is English' same 0 export --ascii key/01
check 'a locale without UTF-8 gets English' mentions '^Usage: ' under ja_JP.eucJP --help

copy_data format-1/arcade "$arcade"
mkdir -p "$HOME/.local" && cp -R "$arcade"/players/Dm_*/.local/state "$HOME/.local" || exit 1
check 'records are Japanese' mentions ' 目標 ' under "$japanese" scores
check 'but not as JSON' same 0 scores --json

# visit_under LOCALE COMMAND
visit_under() {
    env -u LC_ALL LANG="$1" SSH_ORIGINAL_COMMAND="$2" "$SHADECHASE" host "$arcade"
}

same_for_a_visitor() {
    visit_under C "$1" >"$scratch/english" && visit_under "$japanese" "$1" | cmp - "$scratch/english"
}

check "an arcade's table lines up" mentions '^ステージ          人数  自分                    ベスト  保持者$' visit_under "$japanese" scores
check "an arcade's JSON is the same" same_for_a_visitor 'scores --json'

mkdir -p "$HOME/.config/shadechase"
echo 'language: en' >"$HOME/.config/shadechase/settings"
check 'the setting turns Japanese off' mentions '^Usage: ' under "$japanese" --help
echo 'language: ja' >"$HOME/.config/shadechase/settings"
check 'the setting turns it on' mentions '^使い方: ' under en_US.UTF-8 --help
check 'but not without UTF-8' mentions '^Usage: ' under C --help
check "the account's setting is not a visitor's" mentions 'Nobody is here' visit_under en_US.UTF-8 who

finish
