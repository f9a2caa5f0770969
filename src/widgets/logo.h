/* The logo: the program's name, in letters that cast a shadow. */
#ifndef WIDGETS_LOGO_H
#define WIDGETS_LOGO_H

#include "canvas/canvas.h"

/*
 * Draws the logo across the top of the canvas, in at most `room` rows, and returns how many it
 * took. Where the picture does not fit, it writes the name as text, which always takes one row.
 */
int logo_draw(struct canvas *canvas, int room);

#endif
