#include "core/steering.h"

#include <limits.h>
#include <math.h>

#include "games/shade/rules.h"

#define REACH 0.8        /* half of a running tick's way */
#define HALF_EIGHTH 0.41 /* the tangent that parts a straight way from a diagonal one */
#define WATCHED_WEIGHT 7 /* a gardener's eye fills the gauge 8 times as fast as the sun alone */

static double harm(const struct state *common)
{
    const struct shade_state *state = (const struct shade_state *)common;
    return state->immune ? 0 : state->now.sun_seconds + WATCHED_WEIGHT * state->now.watched_seconds;
}

static bool is_exposed(const struct state *state)
{
    return !((const struct shade_state *)state)->shaded;
}

static input_bits head_for(const struct state *state, struct vector point)
{
    struct vector way = vector_subtract(point, ((const struct shade_state *)state)->now.position);
    return direction_across(way.x, greater(REACH, HALF_EIGHTH * fabs(way.y))) |
           direction_upright(way.y, greater(REACH, HALF_EIGHTH * fabs(way.x)));
}

const struct steering shade_steering = {
    .harm = harm,
    .is_exposed = is_exposed,
    .ticks_to_go = shade_ticks_to_go,
    .foresight = 10,
    .gait = {.nudge = 6, .stride = INT_MAX},
    .head_for = head_for,
    .other_button = {true, SHADE_RUN},
    .pointer_help = N_("Or click where to go. Right-click to run there."),
};
