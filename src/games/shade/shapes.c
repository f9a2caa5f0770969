#include "games/shade/shapes.h"

#include "art/shade.h"
#include "base/array.h"
#include "games/shade/rules.h"

/*
 * The body takes a paper when their circles touch, and is sheltered when it is inside an awning's.
 * Buildings, hedges and ponds need no outline: they fill their cells of the map.
 */
void shade_draw_shapes(const struct scene *scene, const struct picture *picture)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = (const struct shade_state *)scene->state;
    struct box seen = viewport_view(&scene->viewport);
    struct plot_walk walk = garden_walk(
        garden, box_from_sides(seen.left - AWNING_RADIUS, seen.top - AWNING_RADIUS,
                               seen.right + AWNING_RADIUS, seen.bottom + AWNING_RADIUS));
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->awnings; i < plot[1].awnings; i++)
            picture_ring(picture, garden->awnings[i].centre, AWNING_RADIUS, 0, SHADE_SHAPE);
        for (int i = plot->papers; i < plot[1].papers; i++) {
            if (!bits_get(state->taken, i))
                picture_ring(picture, garden->papers[i], PAPER_REACH - BODY_RADIUS, 0, SHADE_SHAPE);
        }
    }
    picture_ring(picture, state->now.position, BODY_RADIUS, 0, SHADE_SHAPE);
}
