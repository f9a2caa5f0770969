#include "match/guard.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "core/steering.h"

/* In ticks. */
enum {
    LONGEST_FLIGHT = 60, /* a jump is over long before this, unless it is a fall down a shaft */
    MARGIN = 3,          /* the player is stopped this early, so that one more tap is safe too */
    WEIGHED_TICKS = 30,
};

/* In bytes. A larger state has so many moving things that looking ahead would hold up the game. */
enum { LARGEST_STATE = 32 << 10 };

struct outlook {
    const struct level *level;
    const struct steering *steering;
    const struct state *now;
    input_bits jump;
    input_bits stopping; /* the input without what is assumed, and without a jump */
    struct state *going, *stopped;
};

static bool is_harmed(const struct outlook *outlook, const struct state *state)
{
    return state->status == STATUS_LOST ||
           outlook->steering->harm(state) > outlook->steering->harm(outlook->now);
}

static void step_on(const struct outlook *outlook, struct state *state, input_bits input)
{
    if (state->status == STATUS_PLAYING)
        outlook->level->game->step(outlook->level, state, input);
}

/* Where some ticks of an input lead. It jumps only on the first. */
static struct state *go(const struct outlook *outlook, input_bits input, int ticks)
{
    struct state *state = memcpy(outlook->going, outlook->now, outlook->level->state_size);
    for (int tick = 0; tick < ticks; tick++)
        step_on(outlook, state, tick == 0 ? input : input & ~outlook->jump);
    return state;
}

/* Whether it is safe to stop here: through any flight, and for the game's foresight after it. */
static bool can_stop(const struct outlook *outlook, const struct state *from)
{
    struct state *state = memcpy(outlook->stopped, from, outlook->level->state_size);
    int left = outlook->steering->foresight;
    for (int tick = 0; tick < LONGEST_FLIGHT && left > 0 && !is_harmed(outlook, state); tick++) {
        step_on(outlook, state, outlook->stopping);
        left -= !level_is_airborne(outlook->level, state);
    }
    return !is_harmed(outlook, state);
}

/* Whether there is a safe place to stop beyond the margin, within so many ticks or one flight. */
static bool can_go_on(const struct outlook *outlook, input_bits input, int ticks)
{
    struct state *state = go(outlook, input, MARGIN + 1);
    for (int tick = MARGIN + 1; !can_stop(outlook, state); tick++) {
        if (tick >= LONGEST_FLIGHT || is_harmed(outlook, state) ||
            (tick >= ticks && !level_is_airborne(outlook->level, state)))
            return false;
        step_on(outlook, state, input & ~outlook->jump);
    }
    return true;
}

/* The harm of keeping to an input for a while, or until it has led out of an exposed place. */
static double harm_of(const struct outlook *outlook, input_bits input)
{
    bool (*is_exposed)(const struct state *) = outlook->steering->is_exposed;
    struct state *state = go(outlook, input, 1);
    bool was_exposed = false;
    for (int tick = 1; tick < WEIGHED_TICKS; tick++) {
        bool exposed = is_exposed && is_exposed(state);
        if (was_exposed && !exposed)
            break;
        was_exposed = exposed;
        step_on(outlook, state, input & ~outlook->jump);
    }
    return state->status == STATUS_LOST ? HUGE_VAL : outlook->steering->harm(state);
}

/* A diagonal, or one half of it if the other is stale and does harm. */
static input_bits mildest_way(const struct outlook *outlook, input_bits input, input_bits stale)
{
    static const input_bits axes[] = {INPUT_UPRIGHT, INPUT_ACROSS};
    input_bits mildest = input;
    if (!stale || !input_x(input) || !input_y(input))
        return input;
    double least = harm_of(outlook, input);
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        double harm = stale & axes[i] ? harm_of(outlook, input & ~axes[i]) : least;
        if (harm < least) {
            least = harm;
            mildest = input & ~axes[i];
        }
    }
    return mildest;
}

input_bits guard_input(const struct level *level, const struct state *state, input_bits input,
                       struct glide_step step, struct state *const scratch[2])
{
    const struct action *jump = game_action(level->game, ACTION_JUMP);
    input_bits known = input & ~step.assumed;
    if (!step.assumed || level->state_size > LARGEST_STATE)
        return input;
    struct outlook outlook = {level,
                              level->game->steering,
                              state,
                              jump ? jump->input : 0,
                              .going = scratch[0],
                              .stopped = scratch[1]};
    outlook.stopping = known & ~outlook.jump;
    input = mildest_way(&outlook, input, step.stale);
    /* To creep toward a stop keeps a held key moving until it repeats. */
    if (can_go_on(&outlook, input, step.ticks) &&
        (!step.may_rest ||
         can_stop(&outlook, go(&outlook, input, MARGIN + step.ticks / CREEP_PERIOD))))
        return input;
    input_bits half = mildest_way(&outlook, input, step.assumed);
    if (half != input && can_go_on(&outlook, half, step.ticks))
        return half;
    return can_stop(&outlook, go(&outlook, known, 1)) ? known : input;
}
