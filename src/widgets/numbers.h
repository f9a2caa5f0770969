/* What the rules see, from a game's tables: its figures, and then its latest events or its moves.
 */
#ifndef WIDGETS_NUMBERS_H
#define WIDGETS_NUMBERS_H

#include "view/view.h"

/* The least width of a column of figures, with its margins. */
enum { NUMBERS_COLUMNS = 20 };

/*
 * Fills a canvas, in as many columns as it has room for, and leaves out what comes last. The state
 * is the scene's, and the session is the one that led to it.
 */
void numbers_draw(const struct scene *scene, const struct session *session, struct canvas *canvas);

#endif
