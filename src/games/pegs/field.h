/* Draws the board as it stands, with the cursor and a peg in mid-hop. */
#ifndef GAMES_PEGS_FIELD_H
#define GAMES_PEGS_FIELD_H

#include "view/view.h"

void pegs_draw_field(struct scene *scene, struct canvas *canvas);

#endif
