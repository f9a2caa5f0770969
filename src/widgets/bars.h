/* The bars of a screen: the top row, and the key bar at the bottom, which says what the keys do. */
#ifndef WIDGETS_BARS_H
#define WIDGETS_BARS_H

#include "canvas/pen.h"
#include "widgets/key_list.h"

/* Clears the top row, and returns a pen that writes from its start. */
struct pen top_bar_begin(struct canvas *canvas);

/*
 * Draws a key bar of one row, as a game has, leaving `reserved` columns free at its right. If not
 * all of `keys` fit, it leaves out those of the lowest priority.
 */
void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved);

/*
 * Draws a key bar with all of `keys`, for a menu or another screen that lists them nowhere else. It
 * takes as many rows at the bottom as it needs, and returns their number.
 */
int key_bar_draw_all(struct canvas *canvas, const struct key_list *keys);

#endif
