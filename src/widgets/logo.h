/* The program's name, in letters that cast a shadow. */
#ifndef WIDGETS_LOGO_H
#define WIDGETS_LOGO_H

#include "canvas/canvas.h"

/* Takes the whole width of the first rows, and no more than `room` of them. Returns how many it
 * took. */
int logo_draw(struct canvas *canvas, int room);

#endif
