/*
 * The page is the area that a menu fills: nearly all of an ordinary terminal, but only the middle
 * of a large one.
 */
#ifndef WIDGETS_PAGE_H
#define WIDGETS_PAGE_H

#include "canvas/canvas.h"

/* The size of an ordinary terminal. */
enum { SCREEN_USUAL_COLUMNS = 80, SCREEN_USUAL_ROWS = 24 };

/* The smallest terminal that a screen works in, unless that screen asks for more. */
enum { SCREEN_MIN_COLUMNS = 40, SCREEN_MIN_ROWS = 16 };

/*
 * Returns the page's area. It is centred between the top row and a key bar of `bar_rows` rows, and
 * is at most `columns` wide. It leaves at least one column free at each side, and its height is
 * limited too.
 */
struct rectangle page_area(const struct canvas *canvas, int bar_rows, int columns);

/* Works as page_area does, but grows taller if a list of `entries` rows needs that. */
struct rectangle page_area_with_list(const struct canvas *canvas, int bar_rows, int columns,
                                     int entries);

/* Widths to pass to page_area: the widest that any page gets, and one that suits running text. */
enum { PAGE_MAX_COLUMNS = 124, PAGE_TEXT_COLUMNS = SCREEN_USUAL_COLUMNS - 2 };

#endif
