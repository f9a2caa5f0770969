/* Draws what stays in its cell: the backdrop, rock, still lava, springs, blocks and flags. */
#ifndef GAMES_LAVA_SCENERY_H
#define GAMES_LAVA_SCENERY_H

#include "games/lava/rules.h"
#include "view/view.h"

/* In columns. From this size on, there is room for faces. */
enum { CLOSE_TILE = 3 };

/* Whether a cell can show no more than one pixel's texture, so that detail would be noise. */
static inline bool is_lettered(struct look look)
{
    return look.ascii || look.depth == DEPTH_NONE;
}

/* The cells of the map that a lens shows. */
struct cells scenery_in_view(const struct map *map, const struct viewport *viewport);

/* Sets every pixel of the picture. */
void course_draw_scenery(const struct scene *scene, const struct picture *picture);

#endif
