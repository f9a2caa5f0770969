/*
 * Draws a peg solitaire board and its pegs in pixels. Coordinates are in terminal columns across
 * and half rows down, which are about equally long.
 */
#ifndef GAMES_PEGS_PIECES_H
#define GAMES_PEGS_PIECES_H

#include "games/pegs/layout.h"

/* A picture to draw in, with the board and its place there. */
struct board_surface {
    struct picture picture;
    const struct board *board;
    struct grid grid; /* from layout_board */
};

/*
 * Draws all that never changes: the table, the board, and a coloured patch under each hole that a
 * win must leave filled.
 */
void pieces_draw_board(const struct board_surface *surface);

/* Highlights the hole that the cursor is on. */
void pieces_draw_cursor(const struct board_surface *surface, struct hole hole);

/* Draws a hole that has no peg. */
void pieces_draw_empty_hole(const struct board_surface *surface, struct hole hole);

/* Returns the point at which a peg in a hole is centred. */
struct vector pieces_centre(const struct board_surface *surface, struct hole hole);

/*
 * Draws a peg. `size` is 1 for the full size, and less for a peg that is vanishing. `body` is its
 * colour: PEGS_RESTING, PEGS_READY (it can jump) or PEGS_CHOSEN.
 */
void pieces_draw_peg(const struct board_surface *surface, struct vector centre, double size,
                     colour_index body);

#endif
