/* Draws the playing area of peg solitaire. */
#ifndef GAMES_PEGS_FIELD_H
#define GAMES_PEGS_FIELD_H

#include "view/view.h"

/*
 * Draws the board, its pegs, the cursor and any jump's animation over the whole canvas. Records in
 * the scene where the board was drawn, so that clicks can be placed.
 */
void pegs_draw_field(struct scene *scene, struct canvas *canvas);

#endif
