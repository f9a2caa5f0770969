/* What the keyboard and mouse controls need to know about Return Bullets; see core/steering.h. */
#include "core/steering.h"

#include "games/bullets/rules.h"

/* The ship has reached a point within this distance, which is half of a tick's movement. */
#define ARRIVAL_DISTANCE 0.9

/* A click within this distance of the ship counts as a click on it. */
#define SHIP_RADIUS 7.0

static int hits_taken(const struct state *state)
{
    return FULL_HIT_POINTS - ((const struct bullets_state *)state)->hit_points;
}

static input_bits directions_toward(const struct state *state, struct vector point)
{
    return direction_horizontal(clamp(point.x, SHIP_MIN_X, SHIP_MAX_X) -
                                    ((const struct bullets_state *)state)->x,
                                ARRIVAL_DISTANCE);
}

/* A click on the ship raises the ring, and a click elsewhere moves the ship there. */
static struct pointer_action touch(const struct state *state, struct vector point)
{
    struct vector ship = bullets_ship((const struct bullets_state *)state);
    return vector_within(point, ship, SHIP_RADIUS) ? (struct pointer_action){false, BULLETS_REFLECT}
                                                   : (struct pointer_action){true};
}

const struct steering bullets_steering = {
    .hits_taken = hits_taken,
    .harm_events = BULLETS_HURT,
    .safe_stop_ticks = 10,
    .small_step_ticks = 4,
    .directions_toward = directions_toward,
    .secondary_button = {false, BULLETS_REFLECT},
    .main_button = touch,
    .automatic = BULLETS_FIRE,
    .pointer_help = N_("Mouse: click where to go. Right-click, or click the ship, to reflect."),
};
