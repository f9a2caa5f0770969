/*
 * Draws the collision shapes of Return Bullets, for a player who is inspecting the game's numbers.
 */
#include "games/bullets/view.h"

/* A bullet is drawn as a point. A heavy one also gets a circle, whose radius is its extra reach. */
void bullets_draw_shapes(const struct scene *scene, const struct picture *picture)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    struct vector ship = bullets_ship(state);
    picture_ring(picture, bullets_core_at(scene->level, state->tick), SHOT_REACH, 0, BULLETS_SHAPE);
    picture_ring(picture, ship, SHIP_REACH, 0, BULLETS_SHAPE);
    if (state->ring > 0)
        picture_ring(picture, ship, RING_REACH, 0, BULLETS_SHAPE);
    for (const struct bullet *bullet = state->bullets;
         bullet < state->bullets + state->bullet_count; bullet++) {
        picture_line(picture, bullet->position, bullet->position, BULLETS_SHAPE);
        if (bullet->fall == FALL_HEAVY)
            picture_ring(picture, bullet->position, HEAVY_REACH - SHIP_REACH, 0, BULLETS_SHAPE);
    }
}
