/*
 * Places a peg solitaire board on a canvas, which is a grid of terminal cells. A tile of the grid
 * is one cell of the map, so on a triangular board a hole is about two tiles wide.
 */
#ifndef GAMES_PEGS_LAYOUT_H
#define GAMES_PEGS_LAYOUT_H

#include "games/pegs/rules.h"
#include "view/view.h"

/* The columns that are kept for the row numbers, to the left of the board's edge. */
enum { ROW_NUMBER_COLUMNS = 2 };

/*
 * Returns the grid of the largest tiles at which the board fits with its edge. If even the smallest
 * do not fit, it scrolls the scene's camera to keep the hole `focus` in sight. Also sets the
 * scene's `first_tile`.
 */
struct grid layout_board(struct scene *scene, const struct canvas *canvas, struct hole focus);

/*
 * Returns the terminal cells in which a hole is drawn, with a column on each side for the cursor.
 * Their width is odd, so there is a middle column.
 */
struct rectangle layout_hole_area(const struct grid *grid, struct hole hole);

/* Returns a hole's part of the board: its area, and one cell all round for the edge. */
struct rectangle layout_hole_surround(const struct grid *grid, struct hole hole);

/* Returns the hole whose part of the board is at a terminal cell, or NO_HOLE. */
struct hole layout_hole_at(const struct board *board, const struct grid *grid, int column, int row);

#endif
