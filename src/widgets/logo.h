/* The program's name, in letters that cast a shadow. */
#ifndef WIDGETS_LOGO_H
#define WIDGETS_LOGO_H

#include "canvas/canvas.h"

enum { LOGO_ROWS = 4 };

/* Centres the logo on the first LOGO_ROWS rows. */
void logo_draw(struct canvas *canvas);

#endif
