/* The board and its pegs, in pixels. A unit is a column, or half a row. */
#ifndef GAMES_PEGS_PIECES_H
#define GAMES_PEGS_PIECES_H

#include "games/pegs/layout.h"

struct table_top {
    struct picture picture;
    const struct board *board;
    struct grid grid;
};

/* All that never changes: the table, the board, and the plates of its goal or pattern. */
void pieces_draw_board(const struct table_top *top);

void pieces_draw_cursor(const struct table_top *top, struct hole hole);
void pieces_draw_pit(const struct table_top *top, struct hole hole);

struct vector pieces_centre(const struct table_top *top, struct hole hole);

/* `body` is PEGS_RESTING, PEGS_READY or PEGS_CHOSEN. A peg in its hole has the size 1. */
void pieces_draw_peg(const struct table_top *top, struct vector centre, double size, ink body);

#endif
