/* What the keyboard and mouse controls need to know about Shade Chase; see core/steering.h. */
#include "core/steering.h"

#include <math.h>

#include "games/shade/rules.h"

/* The player has reached a point within this distance, which is about half of a tick's run. */
#define ARRIVAL_DISTANCE 0.8

/* The tangent of 22.5 degrees, which separates a straight direction from a diagonal one. */
#define DIAGONAL_TANGENT 0.41

static bool is_exposed(const struct state *state)
{
    return !((const struct shade_state *)state)->shaded;
}

/* Returns whichever of the eight directions leads most nearly to `point`, or 0 on arrival. */
static input_bits directions_toward(const struct state *state, struct vector point)
{
    struct vector offset =
        vector_subtract(point, ((const struct shade_state *)state)->now.position);
    return direction_horizontal(offset.x,
                                max_double(ARRIVAL_DISTANCE, DIAGONAL_TANGENT * fabs(offset.y))) |
           direction_vertical(offset.y,
                              max_double(ARRIVAL_DISTANCE, DIAGONAL_TANGENT * fabs(offset.x)));
}

const struct steering shade_steering = {
    .is_exposed = is_exposed,
    .ticks_to_go = shade_ticks_to_go,
    .safe_stop_ticks = 10,
    .shift_input = SHADE_RUN,
    .directions_toward = directions_toward,
    .secondary_button = {true, SHADE_RUN},
    .pointer_help = N_("Mouse: click where to go, or right-click to run there."),
};
