/* The program's name, in letters that cast a shadow. */
#ifndef WIDGETS_LOGO_H
#define WIDGETS_LOGO_H

#include "canvas/canvas.h"

/* Centres the logo on the first rows, no more than `room` of them. Returns how many it took. */
int logo_draw(struct canvas *canvas, int room);

#endif
