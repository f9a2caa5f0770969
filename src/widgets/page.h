/* The part of a screen that menus fill: all of a usual one, and the middle of a large one. */
#ifndef WIDGETS_PAGE_H
#define WIDGETS_PAGE_H

#include "canvas/canvas.h"

/* The smallest screen that everything fits. */
enum { SCREEN_MIN_COLUMNS = 80, SCREEN_MIN_ROWS = 24 };

struct rectangle page_area(const struct canvas *canvas);

#endif
