#include "games/shade/shapes.h"

#include "art/shade.h"
#include "base/array.h"
#include "games/shade/rules.h"

/*
 * The player collects a paper when their circles touch, and is sheltered when the body's circle is
 * inside an awning's. Buildings, hedges and ponds need no outline, since they fill their map cells.
 */
void shade_draw_shapes(const struct scene *scene, const struct picture *picture)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = (const struct shade_state *)scene->state;
    struct box seen = viewport_visible_box(&scene->viewport);
    struct bucket_iterator iterator =
        garden_buckets_in(garden, box_grown(seen, AWNING_RADIUS, AWNING_RADIUS));
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->awnings; i < bucket[1].awnings; i++)
            picture_ring(picture, garden->awnings[i].centre, AWNING_RADIUS, 0, SHADE_SHAPE);
        for (int i = bucket->papers; i < bucket[1].papers; i++) {
            if (!bits_get(state->taken, i))
                picture_ring(picture, garden->papers[i], PAPER_REACH - BODY_RADIUS, 0, SHADE_SHAPE);
        }
    }
    picture_ring(picture, state->now.position, BODY_RADIUS, 0, SHADE_SHAPE);
}
