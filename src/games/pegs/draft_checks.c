#include "games/pegs/draft_checks.h"

#include <limits.h>

#include "base/random.h"
#include "games/pegs/rules.h"

enum { NAIVE_GAMES = 50 };

/* The jumps in the longest game that counts as short, and in the shortest that counts as long. */
enum { SHORT_GAME = 14, LONG_GAME = 16 };

/* How many random games are played for each jump of a short game, and of a long one. */
enum { SHORT_GAME_TRIES = 200, LONG_GAME_TRIES = 40 };

/* Returns one of the legal jumps of a game that is not over. */
static input_bits random_jump(const struct level *level, const struct state *state, struct rng *rng)
{
    input_bits jumps[GAME_MAX_MOVES];
    input_bits chosen = 0;
    int count = (int)pegs_list_moves(level, state, jumps);
    for (int i = 0; i < count; i++) {
        if (rng_between(rng, 0, i) == 0)
            chosen = jumps[i];
    }
    return chosen;
}

/* Plays one game into `play`. Returns its moves, or INT_MAX if it is lost or memory runs out. */
static int play_at_random(const struct level *level, struct rng *rng, struct play *play)
{
    struct pegs_state state = {0};
    pegs_start(level, &state.common);
    while (state.common.status == STATUS_PLAYING) {
        input_bits jump = random_jump(level, &state.common, rng);
        if (!play_add(play, jump, 1))
            return INT_MAX;
        pegs_step(level, &state.common, jump);
    }
    return state.common.status == STATUS_WON ? state.moves : INT_MAX;
}

bool pegs_play_any_jumps(const struct level *level, struct play *play, struct progress *progress)
{
    struct rng rng = {level_fingerprint(level)};
    int fewest = INT_MAX;
    for (int i = 0; i < NAIVE_GAMES && !progress_is_cancelled(progress); i++) {
        struct play game = {0};
        int moves = play_at_random(level, &rng, &game);
        if (moves < fewest) {
            fewest = moves;
            play_free(play);
            *play = game;
        } else {
            play_free(&game);
        }
    }
    return fewest < INT_MAX;
}

/*
 * Returns the moves of the replay if the jump numbered `late` is made after the next one, or 0 if
 * that does not win. A number past the last jump leaves the order as it is.
 */
static int moves_with_exchange(const struct replay *replay, size_t late)
{
    struct pegs_state state = {0};
    pegs_start(replay->level, &state.common);
    for (size_t i = 0; i < replay->play.run_count; i++) {
        size_t number = i + (i == late) - (i == late + 1);
        pegs_step(replay->level, &state.common, replay->play.runs[number].input);
    }
    return state.common.status == STATUS_WON ? state.moves : 0;
}

bool pegs_par_needs_planning(const struct replay *draft)
{
    size_t jumps = draft->play.run_count;
    int par = moves_with_exchange(draft, jumps);
    if (5 * (size_t)par > 4 * jumps)
        return false;
    for (size_t late = 0; late + 1 < jumps; late++) {
        if (moves_with_exchange(draft, late) > par)
            return true;
    }
    return false;
}

static bool is_won_by_luck(const struct level *level, size_t games)
{
    struct rng rng = {level_fingerprint(level)};
    bool won = false;
    for (size_t i = 0; i < games && !won; i++) {
        struct play game = {0};
        won = play_at_random(level, &rng, &game) < INT_MAX;
        play_free(&game);
    }
    return won;
}

bool pegs_luck_suits_length(const struct replay *draft)
{
    const struct board *board = draft->level->data;
    size_t jumps = draft->play.run_count;
    if (jumps >= LONG_GAME)
        return !is_won_by_luck(draft->level, LONG_GAME_TRIES * jumps);
    return jumps > SHORT_GAME || board->has_pattern || board->sweep ||
           is_won_by_luck(draft->level, SHORT_GAME_TRIES * jumps);
}
