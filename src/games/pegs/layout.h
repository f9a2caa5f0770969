/* Places a peg solitaire board on a canvas, which is a grid of terminal cells. */
#ifndef GAMES_PEGS_LAYOUT_H
#define GAMES_PEGS_LAYOUT_H

#include "games/pegs/rules.h"
#include "view/view.h"

/*
 * Returns the grid of the largest tiles at which the board fits. If even the smallest do not fit,
 * it scrolls the scene's camera to keep the hole `focus` in sight. `margin` gives the columns and
 * rows to keep free at the left and the top. Also sets the scene's `first_tile`.
 *
 * A tile is one cell of the map. On a triangular board a hole is about two tiles wide.
 */
struct grid layout_board(struct scene *scene, const struct canvas *canvas, struct hole margin,
                         struct hole focus);

/* Returns a hole's terminal cells. Their width is odd, so there is a middle column. */
struct rectangle layout_hole_area(const struct board *board, const struct grid *grid,
                                  struct hole hole);

/* Returns the hole that is drawn at a terminal cell, or NO_HOLE. */
struct hole layout_hole_at(const struct board *board, const struct grid *grid, int column, int row);

#endif
