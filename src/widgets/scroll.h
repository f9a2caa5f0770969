/* Text that scrolls if it is taller than its place. A frame has at most one such place. */
#ifndef WIDGETS_SCROLL_H
#define WIDGETS_SCROLL_H

#include "base/event.h"
#include "canvas/pen.h"

/* Writes from the pen down, as wide as its canvas, and leaves the pen below. */
typedef void text_writer(const void *context, struct pen *pen);

int scroll_measure(const struct canvas *canvas, int columns, text_writer *write,
                   const void *context);

/* If the text does not fit, the last row offers the keys that scroll it. */
void scroll_draw(struct canvas *area, text_writer *write, const void *context);

/* Takes a key or the wheel. False if that does not scroll what was last drawn. */
bool scroll_take(struct scroll *scroll, key_code key);

#endif
