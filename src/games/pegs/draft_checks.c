#include "games/pegs/draft_checks.h"

#include <limits.h>

#include "base/random.h"
#include "games/pegs/rules.h"

enum { NAIVE_GAMES = 50 };

/* The jumps in the longest game that counts as short, and in the shortest that counts as long. */
enum { SHORT_GAME = 14, LONG_GAME = 16 };

/* For each of its jumps, the random games of which one must win a short game, and none a long. */
enum { GAMES_TO_WIN = 200, GAMES_TO_LOSE = 40 };

/* Returns one of the legal jumps of a game that is not over. */
static input_bits random_jump(const struct board *board, const struct pegs_state *state,
                              struct rng *rng)
{
    input_bits chosen = 0;
    int count = 0;
    for (struct hole from = {0, 0}; from.row < board->rows; from.row++) {
        for (from.column = 0; from.column < board->columns; from.column++) {
            unsigned directions =
                holes_include(state->pegs, from) ? pegs_jump_directions(board, state, from) : 0;
            for (int direction = 0; directions >> direction; direction++) {
                if ((directions >> direction & 1) && rng_between(rng, 1, ++count) == 1)
                    chosen = jump_between(from, hole_along(board, from, direction, 2));
            }
        }
    }
    return chosen;
}

/* Plays one game into `play`. Returns its moves, or INT_MAX if it is lost or memory runs out. */
static int play_at_random(const struct level *level, struct rng *rng, struct play *play)
{
    struct pegs_state state = {0};
    pegs_start(level, &state.common);
    while (state.common.status == STATUS_PLAYING) {
        input_bits jump = random_jump(level->data, &state, rng);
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
        return !is_won_by_luck(draft->level, GAMES_TO_LOSE * jumps);
    return jumps > SHORT_GAME || board->has_pattern || board->sweep ||
           is_won_by_luck(draft->level, GAMES_TO_WIN * jumps);
}
