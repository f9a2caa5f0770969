/* Choosing and landing a peg, by keys or by mouse. */
#ifndef GAMES_PEGS_CURSOR_H
#define GAMES_PEGS_CURSOR_H

#include "canvas/grid.h"
#include "games/pegs/rules.h"
#include "view/view.h"

enum { HOP_TICKS = 7 };

/* The scene's memory. */
struct cursor {
    struct hole at;
    struct hole chosen; /* or NO_HOLE */
    input_bits hop;     /* the latest jump */
    struct grid grid;   /* as last drawn, to place a click */
};

struct cursor *cursor_of(struct scene *scene);

void cursor_start(struct scene *scene);
void cursor_notice(struct scene *scene, input_bits input, struct outcome outcome);
void cursor_advise(struct scene *scene, const struct play *way);
input_bits cursor_act(struct scene *scene, const struct action *action);
bool cursor_click(struct scene *scene, int column, int row, struct play *moves);

#endif
