/* Draws what never changes in peg solitaire: the table, the bare board and its coordinates. */
#ifndef GAMES_PEGS_SURFACE_H
#define GAMES_PEGS_SURFACE_H

#include "games/pegs/layout.h"

/* Covers the canvas with the table, and draws the board on it with a line round its edge. */
void surface_draw(const struct scene *scene, struct canvas *canvas, const struct grid *grid);

/*
 * Writes the letters of the columns and the numbers of the rows. Call it after drawing the pegs,
 * since the coordinates stay in sight over a board that has scrolled.
 */
void surface_write_coordinates(const struct scene *scene, struct canvas *canvas,
                               const struct grid *grid);

#endif
