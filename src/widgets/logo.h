/* The logo: the program's name, in letters that cast a shadow. */
#ifndef WIDGETS_LOGO_H
#define WIDGETS_LOGO_H

#include "canvas/canvas.h"

/*
 * Draws the logo across the top of the canvas, and returns how many rows it took. If the picture
 * does not fit the canvas's width or `room` rows, it writes the name as text and returns 1, even if
 * `room` is 0. On an ASCII terminal, text stands in for the picture.
 */
int logo_draw(struct canvas *canvas, int room);

#endif
