/*
 * Draws the things in Lava Run that stay in place: sky, rock, still lava, springs, blocks and
 * flags.
 */
#ifndef GAMES_LAVA_SCENERY_H
#define GAMES_LAVA_SCENERY_H

#include "games/lava/rules.h"
#include "view/view.h"

/*
 * The width of a tile (one cell of the map) in terminal columns, when the view is zoomed in. It is
 * the least at which sprites have room for faces.
 */
enum { CLOSE_TILE_COLUMNS = 3 };

/*
 * Returns whether `look`, which describes the terminal, allows only ASCII or has no colours. A
 * character cell can then show only one pixel's texture, so fine detail would be noise.
 */
static inline bool is_ascii_or_monochrome(struct look look)
{
    return look.ascii || look.depth == DEPTH_NONE;
}

/* Returns the cells of the map that a viewport shows, wholly or in part. */
struct cell_range scenery_visible_cells(const struct map *map, const struct viewport *viewport);

/* Draws the scenery. It sets every pixel of the picture, so call it first. */
void lava_draw_scenery(const struct scene *scene, const struct picture *picture);

#endif
