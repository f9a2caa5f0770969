/* Tells the controls how Lava Run responds to held keys, to the mouse and to a touch screen. */
#include "core/steering.h"

#include "games/lava/rules.h"

#define REACH 0.12      /* half the distance that the player runs in a tick */
#define JUMP_MARGIN 1.0 /* a touch this far above the head is meant as a jump */

/* Returns the direction that leads toward a point, or 0 once the player is above or below it. */
static input_bits directions_toward(const struct state *state, struct vector point)
{
    double centre = ((const struct lava_state *)state)->position.x + PLAYER_SIZE.x / 2;
    return direction_horizontal(point.x - centre, REACH);
}

/* Returns what a touch at a point does: it leads the player there, with a jump if it is high up. */
static struct pointer_action touch(const struct state *state, struct vector point)
{
    bool above = point.y < ((const struct lava_state *)state)->position.y - JUMP_MARGIN;
    return (struct pointer_action){true, above ? LAVA_JUMP : 0};
}

const struct steering lava_steering = {
    .safe_stop_ticks = 6,
    .small_step_ticks = 3,
    .directions_toward = directions_toward,
    .secondary_button = {false, LAVA_JUMP},
    .main_button = touch,
    .pointer_help = N_("Mouse: click where to go. Right-click, or click above you, to jump."),
};
