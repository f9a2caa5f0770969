/*
 * Draws text that scrolls if it is taller than its area.
 *
 * A card, the help or a caption is not laid out in advance. It is a function that writes downward
 * from a pen (a position on a canvas), wrapping to the canvas's width. It is run once on a canvas
 * without cells to measure its height, and once more to draw. The pen counts each character that
 * falls outside its canvas, and tests/ui/sizes.c checks that no screen loses any.
 *
 * The scroll position is kept in the canvas's `notes`, so a screen can have only one such area.
 */
#ifndef WIDGETS_SCROLL_H
#define WIDGETS_SCROLL_H

#include "base/event.h"
#include "canvas/pen.h"

/* Writes a text from the pen down, as wide as the pen's canvas, and leaves the pen below it. */
typedef void text_writer(const void *context, struct pen *pen);

/* Returns the rows that the text takes at a width of `columns`. Nothing is drawn on `canvas`. */
int scroll_measure(const struct canvas *canvas, int columns, text_writer *write,
                   const void *context);

/* Draws the text in `area`. If it does not fit, the last row shows the keys that scroll it. */
void scroll_draw(struct canvas *area, text_writer *write, const void *context);

/*
 * Scrolls the text that was last drawn, for a paging key, the wheel or, with `by_arrows`, an arrow.
 * Returns false for any other key, or if all of the text fits.
 */
bool scroll_handle_key(struct scroll *scroll, key_code key);

#endif
