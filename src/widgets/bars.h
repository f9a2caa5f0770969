/* The first and the last row of a screen. */
#ifndef WIDGETS_BARS_H
#define WIDGETS_BARS_H

#include "canvas/pen.h"
#include "widgets/key_list.h"

/* Clears the top row and returns a pen for it. */
struct pen top_bar_begin(struct canvas *canvas);

/* Fills the last row, with the keys that matter most, beside `reserved` columns at its right. */
void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved);
/* For a screen whose keys are told nowhere else: takes as many rows as they need, and returns that.
 */
int key_bar_draw_all(struct canvas *canvas, const struct key_list *keys);

#endif
