/* The bars of a screen: the top row, and the key bar at the bottom, which says what the keys do. */
#ifndef WIDGETS_BARS_H
#define WIDGETS_BARS_H

#include "canvas/pen.h"
#include "widgets/key_list.h"

/* Clears the top row, and returns a pen (a place at which to write) near its left end. */
struct pen top_bar_begin(struct canvas *canvas);

/*
 * Draws a key bar of one row, as the screen of a game in progress has, leaving `left` and `right`
 * columns blank at its ends. If not all of `keys` fit, it leaves out those of the lowest priority.
 */
void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int left, int right);

/*
 * Draws a key bar with all of `keys`, for a menu or another screen that lists its keys nowhere
 * else. The bar takes as many rows at the bottom as it needs. Returns the number of rows, and also
 * records it in the canvas's `frame_info`, which must not be NULL.
 */
int key_bar_draw_all(struct canvas *canvas, const struct key_list *keys);

#endif
