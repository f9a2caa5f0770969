#include "match/guard.h"

#include <string.h>

#include "core/steering.h"

/* Durations, in ticks. */
enum {
    LONGEST_FLIGHT = 60, /* a jump is over long before this, unless it is a fall down a shaft */
    MARGIN = 3,          /* the player is stopped this early, so that one more tap is safe too */
};

/*
 * The largest state that is guarded, in bytes. A larger one has so many moving things that looking
 * ahead would hold up the game.
 */
enum { LARGEST_STATE = 32 << 10 };

/* What the simulations for one tick share. */
struct lookahead {
    const struct level *level;
    const struct steering *steering;
    const struct state *now;       /* the real state, which every simulation starts from */
    input_bits jump;               /* the game's jump input, or 0 */
    input_bits stopping;           /* the input without what is assumed, and without a jump */
    struct state *going, *stopped; /* scratch states, for moving on and for stopping */
};

static bool is_harmed(const struct lookahead *lookahead, const struct state *state)
{
    int (*hits_taken)(const struct state *) = lookahead->steering->hits_taken;
    return state->status == STATUS_LOST ||
           (hits_taken && hits_taken(state) > hits_taken(lookahead->now));
}

static void step_if_playing(const struct lookahead *lookahead, struct state *state,
                            input_bits input)
{
    if (state->status == STATUS_PLAYING)
        lookahead->level->game->step(lookahead->level, state, input);
}

/* Returns the state after `ticks` ticks of `input`. A jump is held only on the first tick. */
static struct state *simulate(const struct lookahead *lookahead, input_bits input, int ticks)
{
    struct state *state = memcpy(lookahead->going, lookahead->now, lookahead->level->state_size);
    for (int tick = 0; tick < ticks; tick++)
        step_if_playing(lookahead, state, tick == 0 ? input : input & ~lookahead->jump);
    return state;
}

/*
 * Returns true if a player who stops at `from` comes to no harm, either while still airborne or for
 * the game's `safe_stop_ticks` after that.
 */
static bool can_stop(const struct lookahead *lookahead, const struct state *from)
{
    struct state *state = memcpy(lookahead->stopped, from, lookahead->level->state_size);
    int left = lookahead->steering->safe_stop_ticks;
    for (int tick = 0; tick < LONGEST_FLIGHT && left > 0 && !is_harmed(lookahead, state); tick++) {
        step_if_playing(lookahead, state, lookahead->stopping);
        left -= !level_is_airborne(lookahead->level, state);
    }
    return !is_harmed(lookahead, state);
}

/*
 * Returns true if holding `input` reaches a safe place to stop, later than MARGIN and within
 * `ticks` ticks or by the end of a jump or fall.
 */
static bool can_go_on(const struct lookahead *lookahead, input_bits input, int ticks)
{
    struct state *state = simulate(lookahead, input, MARGIN + 1);
    for (int tick = MARGIN + 1; !can_stop(lookahead, state); tick++) {
        if (tick >= LONGEST_FLIGHT || is_harmed(lookahead, state) ||
            (tick >= ticks && !level_is_airborne(lookahead->level, state)))
            return false;
        step_if_playing(lookahead, state, input & ~lookahead->jump);
    }
    return true;
}

input_bits guard_input(const struct level *level, const struct state *state, input_bits input,
                       struct glide_step step, struct state *const scratch[2])
{
    const struct action *jump = game_action(level->game, ACTION_JUMP);
    input_bits known = input & ~step.assumed;
    if (!step.assumed || level->state_size > LARGEST_STATE)
        return input;
    struct lookahead lookahead = {.level = level,
                                  .steering = level->game->steering,
                                  .now = state,
                                  .jump = jump ? jump->input : 0,
                                  .going = scratch[0],
                                  .stopped = scratch[1]};
    lookahead.stopping = known & ~lookahead.jump;
    if (can_go_on(&lookahead, input, step.ticks))
        return input;
    return can_stop(&lookahead, simulate(&lookahead, known, 1)) ? known : input;
}
