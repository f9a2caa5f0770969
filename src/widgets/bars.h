/* The first and the last row of a screen. */
#ifndef WIDGETS_BARS_H
#define WIDGETS_BARS_H

#include "canvas/pen.h"
#include "widgets/key_list.h"

/* Clears the top row and returns a pen for it. */
struct pen top_bar_begin(struct canvas *canvas);

/* Fills the last row, with as many of the keys as fit beside `reserved` columns at its right. */
void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved);

#endif
