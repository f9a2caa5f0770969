/* The part of a screen that menus fill: all of a usual one, and the middle of a large one. */
#ifndef WIDGETS_PAGE_H
#define WIDGETS_PAGE_H

#include "canvas/canvas.h"

enum { SCREEN_USUAL_COLUMNS = 80, SCREEN_USUAL_ROWS = 24 };
/* The smallest that a screen works in, unless it asks for more. */
enum { SCREEN_MIN_COLUMNS = 40, SCREEN_MIN_ROWS = 16 };

/* It lies below the top row and above the key bar, and is no wider than `columns`. */
struct rectangle page_area(const struct canvas *canvas, int bar_rows, int columns);

enum { PAGE_MAX_COLUMNS = 124, PAGE_TEXT_COLUMNS = SCREEN_USUAL_COLUMNS - 2 };

#endif
