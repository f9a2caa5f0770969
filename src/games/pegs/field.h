/* Draws the playing area of peg solitaire. */
#ifndef GAMES_PEGS_FIELD_H
#define GAMES_PEGS_FIELD_H

#include "view/view.h"

/*
 * Draws the board, its pegs, the cursor and any jump's animation over the whole canvas. `scene` is
 * the game's state with its display data. The function may scroll the scene's camera, and records
 * there where the board was drawn, so that the hole under a click can be found.
 */
void pegs_draw_field(struct scene *scene, struct canvas *canvas);

#endif
