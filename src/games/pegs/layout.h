/* Where a board's holes are on a canvas: as large as fits, and scrolling if nothing does. */
#ifndef GAMES_PEGS_LAYOUT_H
#define GAMES_PEGS_LAYOUT_H

#include "games/pegs/rules.h"
#include "view/view.h"

/*
 * `margin` has the cells that are kept free at the left and the top, and `focus` stays in sight. A
 * tile of the grid is a cell of the map, which on a triangular board is half as wide as a hole's
 * place.
 */
struct grid layout_board(struct scene *scene, const struct canvas *canvas, struct hole margin,
                         struct hole focus);

/* The cells that belong to a hole. Their columns are odd in number, so that one is in the middle.
 */
struct rectangle layout_place(const struct board *board, const struct grid *grid, struct hole hole);

/* The hole under a cell, or NO_HOLE. */
struct hole layout_hole_at(const struct board *board, const struct grid *grid, int column, int row);

#endif
