#include "match/guard.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "core/steering.h"

/* In ticks. */
enum {
    LONGEST_FLIGHT = 60, /* a jump is over long before this, unless it is a fall down a shaft */
    MARGIN = 3,          /* the player is stopped this early, so that one more tap is safe too */
    SHORTEST_LEG = 10,
    LONGEST_LEG = 30,
};

#define HARM_TICKS 30.0 /* what a unit of harm, such as a second of sun, is worth */

/* In bytes. A larger state has so many moving things that looking ahead would hold up the game. */
enum { LARGEST_STATE = 32 << 10 };

/* How a diagonal is weighed against its halves. */
static const struct doubt {
    double benefit; /* in ticks, by which a half must be better */
    double aim;     /* how much the way to the goal counts, beside the harm */
} doubts[] = {[DIAGONAL_DOUBTFUL] = {0, 1}, [DIAGONAL_NEW] = {0.5, 0}, [DIAGONAL_CHORD] = {18, 1}};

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

/* The least that an input may cost, in ticks, if it is kept to for a while. */
static double cost_of(const struct outlook *outlook, input_bits input, double aim)
{
    const struct steering *steering = outlook->steering;
    struct state *state = go(outlook, input, SHORTEST_LEG);
    double least = HUGE_VAL;
    for (int tick = SHORTEST_LEG; tick <= LONGEST_LEG && state->status != STATUS_LOST; tick++) {
        least = lesser(least, aim * steering->ticks_to_go(outlook->level, state) +
                                  HARM_TICKS * steering->harm(state));
        step_on(outlook, state, input);
    }
    return least;
}

/*
 * No byte tells whether the older key of a diagonal is still down. So it is dropped if that leads
 * somewhere clearly better, which is then most likely where the player was going.
 */
static input_bits likeliest_way(const struct outlook *outlook, input_bits input,
                                struct glide_step step)
{
    static const input_bits axes[] = {INPUT_UPRIGHT, INPUT_ACROSS};
    const struct doubt *doubt = &doubts[step.trust];
    input_bits likeliest = input;
    if (!step.stale || !input_x(input) || !input_y(input))
        return input;
    double least = cost_of(outlook, input, doubt->aim) - doubt->benefit;
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        double cost = step.stale & axes[i] ? cost_of(outlook, input & ~axes[i], doubt->aim) : least;
        if (cost < least) {
            least = cost;
            likeliest = input & ~axes[i];
        }
    }
    return likeliest;
}

input_bits guard_input(const struct level *level, const struct state *state, input_bits input,
                       struct glide_step step, struct state *const scratch[2])
{
    const struct action *jump = game_action(level->game, ACTION_JUMP);
    input_bits known = input & ~step.assumed;
    if (!step.assumed || level->state_size > LARGEST_STATE)
        return input;
    struct outlook outlook = {.level = level,
                              .steering = level->game->steering,
                              .now = state,
                              .jump = jump ? jump->input : 0,
                              .going = scratch[0],
                              .stopped = scratch[1]};
    outlook.stopping = known & ~outlook.jump;
    input = likeliest_way(&outlook, input, step);
    /* To go out into the sun is part of the game, and a press at the edge can mean nothing else. */
    if (step.insisted && outlook.steering->is_exposed)
        return input;
    /* To creep toward a stop keeps a held key moving until it repeats. */
    if (can_go_on(&outlook, input, step.ticks) &&
        (!step.may_rest ||
         can_stop(&outlook, go(&outlook, input, MARGIN + step.ticks / CREEP_PERIOD))))
        return input;
    return can_stop(&outlook, go(&outlook, known, 1)) ? known : input;
}
