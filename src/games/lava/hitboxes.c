#include "games/lava/hitboxes.h"

#include "art/lava.h"
#include "games/lava/rules.h"

void lava_draw_hitboxes(const struct scene *scene, const struct picture *picture)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = (const struct lava_state *)scene->state;
    struct cell_range seen = cells_under(viewport_visible_box(&scene->viewport));
    for (int row = seen.top; row <= seen.bottom; row++) {
        for (int column = seen.left; column <= seen.right; column++) {
            if (lava_has_coin(course, state, column, row))
                picture_outline(picture, course_coin_box(course, column, row, state->time),
                                LAVA_SHAPE);
        }
    }
    for (int i = 0; i < course->mover_count; i++) {
        if (!state->movers[i].dead)
            picture_outline(picture, box_at(state->movers[i].position, course->movers[i].size),
                            LAVA_SHAPE);
    }
    picture_outline(picture, box_at(state->position, PLAYER_SIZE), LAVA_SHAPE);
}
