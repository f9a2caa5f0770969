/*
 * The panel of numbers, which a player can turn on to see the values that the rules work with. It
 * lists the game's `shown_numbers`, and then the latest events or, in a turn-based game, the latest
 * moves.
 */
#ifndef WIDGETS_NUMBERS_H
#define WIDGETS_NUMBERS_H

#include "view/view.h"

/* The least width of one column of the panel, with its margins. */
enum { NUMBERS_COLUMNS = 20 };

/*
 * Draws the panel over the whole canvas, in as many columns as fit, and leaves out the end of what
 * does not fit. The values come from the state that `scene` shows. The events or moves come from
 * `session`, which must hold that state and the inputs that led to it.
 */
void numbers_draw(const struct scene *scene, const struct session *session, struct canvas *canvas);

#endif
