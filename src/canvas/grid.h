/* Lays a board of equal tiles on a canvas: as large as fits, and scrolling if none does. */
#ifndef CANVAS_GRID_H
#define CANVAS_GRID_H

#include "canvas/viewport.h"

struct tile_size {
    int columns, rows;
};

struct grid {
    int left, top; /* of the first tile; negative once scrolled */
    int tile_columns, tile_rows;
};

/*
 * `board` has the size in tiles, and as its corner the tile to keep in sight. A tile is 1, 2, 3 or
 * 5 rows high and looks about square. Its width is odd, so it has a middle.
 */
struct grid grid_lay_out(const struct canvas *canvas, struct camera *camera,
                         struct rectangle board);

/* The same with the first of `sizes` that fits, or else the last. A zeroed one ends them. */
struct grid grid_lay_out_in(const struct canvas *canvas, struct camera *camera,
                            struct rectangle board, const struct tile_size *sizes);

struct rectangle grid_tile(const struct grid *grid, int column, int row);

/* The tiles of a board of this size that the canvas shows. */
struct rectangle grid_visible(const struct grid *grid, const struct canvas *canvas, int columns,
                              int rows);
/* Centres a line of text in a tile, `rows_down` from its middle. */
void tile_label(struct canvas *canvas, struct rectangle tile, int rows_down,
                const struct colour *colour, const char *text);

#endif
