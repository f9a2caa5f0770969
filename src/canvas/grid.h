/*
 * Lays out a board of equal tiles on a canvas (a grid of terminal cells). The tiles are as large as
 * fit, and the board scrolls if even the smallest do not.
 */
#ifndef CANVAS_GRID_H
#define CANVAS_GRID_H

#include "canvas/viewport.h"

/* The size of one tile, and the room that a board of such tiles needs round it, in cells. */
struct tile_size {
    int columns, rows;
    int beside; /* the columns to keep at the left, and as many at the right */
    int above, below;
};

/* Where a board's tiles lie on a canvas. All members are in cells. */
struct grid {
    int left, top; /* the corner of the top left tile; may be negative if the board scrolls */
    int tile_columns, tile_rows;
};

/*
 * Lays out a board with the first of `sizes` at which all of it fits, or else with the last, and
 * scrolls `camera` if need be. A zeroed entry ends `sizes`. The size of `board` is the board's size
 * in tiles, and its corner is the tile that must stay in sight.
 */
struct grid grid_lay_out(const struct canvas *canvas, struct camera *camera, struct rectangle board,
                         const struct tile_size *sizes);

/* Returns the cells that the tile at a column and row of the board covers. */
struct rectangle grid_tile(const struct grid *grid, int column, int row);

/*
 * Returns the range of tiles to draw, of a board of `columns` by `rows` tiles. It includes all that
 * the canvas shows, and may include a few more.
 */
struct rectangle grid_visible(const struct grid *grid, const struct canvas *canvas, int columns,
                              int rows);

#endif
