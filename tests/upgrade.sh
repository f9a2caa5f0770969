#!/bin/sh
# The commands on a home and an arcade that release 1.1 wrote. Each expected figure is one that 1.1
# printed, apart from platinum. The files in data/release-1.1 are never made anew.
# shellcheck source=tests/support/tap.sh
. "${srcdir:-..}/tests/support/tap.sh"

unset SSH_USER_AUTH SSH_CONNECTION
data=$srcdir/tests/data/release-1.1
state=$HOME/.local/state/shadechase
copy_data release-1.1/home "$HOME"
copy_data release-1.1/arcade "$arcade"

# prints COMMAND...: succeeds, and each line of standard input is a part of some line of its output.
prints() {
    "$@" >"$scratch/output" </dev/null || return
    cat "$scratch/output"
    while IFS= read -r line; do
        grep -F -e "$line" "$scratch/output" >/dev/null || { echo "missing: $line" && return 1; }
    done
}

# visit_with_key NUMBER COMMAND: with the key that visitor_key() gives for that number.
visit_with_key() {
    printf 'publickey ssh-ed25519 AAAA%08d\n' "$1" >"$scratch/auth"
    SSH_USER_AUTH=$scratch/auth SSH_ORIGINAL_COMMAND=$2 "$SHADECHASE" host "$arcade"
}

is_refused() {
    visit_with_key "$1" scores 2>"$scratch/output"
    [ $? -eq 2 ] && grep banned "$scratch/output"
}

replay_saves() {
    for save in "$state"/saves/*.plan; do
        "$SHADECHASE" run "$save" || return
    done
}

# is_unchanged ORIGINAL COPY: the copy may have more files.
is_unchanged() {
    (cd "$1" && find . -type f) | while read -r file; do
        cmp "$1/$file" "$2/$file" || exit
    done
}

check 'the records and ledgers of the home' prints "$SHADECHASE" scores <<'EOF'
lava/01         3.16 s  par     3.06 s  silver   First Steps [90% speed]
key/01         7 moves  par    7 moves  platinum Three, Then Two
key/02         7 moves  par    7 moves  -        The Side Door [hint]
key/2026-12-24   28 moves  par   28 moves  gold     Daily, 2026-12-24
key/2026-12-30   24 moves  par   24 moves  gold     Daily, 2026-12-30
key            2 moves  par    2 moves  gold     Porch
key           14 moves  par          -  -        Endless, round 1
Lava Run: 1 of 28 won, 1 silver
  arcade run: 1 level, with 3 lives left
Melting Key: 2 of 28 won, 1 platinum
  daily levels: 2 won, streak
longest streak 1
  endless play: 1 round
Night School: 1 of 2 won, 1 gold
EOF
check 'the same as JSON' prints "$SHADECHASE" scores --json <<'EOF'
"medal":"silver","hint":false,"demo":false,"speed":100
"medal":"silver","hint":false,"demo":false,"speed":90
"pack":null,"date":"2026-12-24","on_the_day":false
"pack":null,"date":"2026-12-30","on_the_day":true
"pack":"Night School"
"longest_streak":1,"endless_rounds":1
"best":7,"par":7,"unit":"moves","medal":"gold"
"platinum":true,"progress":{"levels":28,"won":2,"platinum":1,"gold":1,
EOF
check 'each save replays to where it stood' prints replay_saves <<'EOF'
{"game":"bullets","step":25,"status":"playing","tick":25,"x":72.80000000000001,"hp":3,"core_hp":6,
{"game":"key","step":4,"status":"playing","x":1,"y":3,"facing":"up","length":6,"opened":0,"moves":2
{"game":"lava","step":39,"status":"playing","x":3.008333333333337,"y":3.5,"vy":0,"coins":2,
{"game":"pegs","step":1,"status":"playing","pegs":2,"jumps":1,"moves":1
{"game":"shade","step":26,"status":"playing","x":16.666666666666654,"y":56,"time":0.866666666666666,
EOF
check 'no file of the home has changed' is_unchanged "$data/home" "$HOME"

check "the arcade's players" prints admin players <<'EOF'
Bo                Dm_SfpIEfjbAeElDOjbC97tkIUM8QZ3DK7kxnfu1U_s
Ada               Ja76u94Pvd3okWJJFr5igiZRt1blS5RdxDCeGYSVDnQ
Cy                Nsl9Pz2W830m0OnJdziiK3Z2ylZyxZrWbQVvU5npQRQ
, 2 keys
, banned
EOF
check 'the banned key is refused' is_refused 3
check "the linked key is Ada's" prints visit_with_key 4 'scores --json key/01' <<'EOF'
{"rank":2,"name":"Ada","score":9,"medal":"silver","you":true}
EOF
check 'the leaders and the standings' prints visit_with_key 5 scores <<'EOF'
key/01               3  -                      7 moves  Bo
key/02               1  -                      7 moves  Ada
club/1               1  -                      2 moves  Ada
    1  Ada                  2       1       0
    2  Bo                   1       0       0
    3  Cy                   0       0       1
EOF
check 'a leaderboard' prints visit_with_key 5 'scores key/01' <<'EOF'
    1  Bo                   7 moves  gold
    2  Ada                  9 moves  silver
    3  Cy                  11 moves  bronze
EOF
check "a day's leaderboard" prints visit_with_key 5 'scores key/2026-12-30' <<'EOF'
    1  Bo                  24 moves  gold
EOF
check 'the latest records' prints visit_with_key 5 who <<'EOF'
Bo                Melting Key: Daily, 2026-12-30, in 24 moves
Ada               Melting Key: Gate, in 2 moves
Cy                Melting Key: Three, Then Two, in 11 moves
EOF
check "the keeper's pack" prints visit_with_key 5 list <<'EOF'
club/1      Gate
club/2      Yard
EOF
check 'no file of a player has changed' is_unchanged "$data/arcade/players" "$arcade/players"
finish
