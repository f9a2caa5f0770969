/*
 * Draws text that scrolls if it is taller than its area.
 *
 * The text of a dialog box, the help or a caption is not laid out in advance. A function writes the
 * text downward from a pen (a place on a canvas), wrapping to the canvas's width. That function is
 * run once on a canvas without cells to measure its height, and once more to draw. The pen counts
 * each character that falls outside its canvas, and tests/ui/sizes.c checks that no screen loses
 * any.
 *
 * How far the text is scrolled is kept in `scroll` of the canvas's `frame_info`, so a screen can
 * have only one such area.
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

/*
 * Draws the text in `area`. If it does not fit, the last row shows the keys that scroll it. An area
 * with only one row, or with no `frame_info`, cuts the text off instead.
 */
void scroll_draw(struct canvas *area, text_writer *write, const void *context);

/*
 * Scrolls the text that was last drawn, for a paging key, the wheel or, if `scroll->by_arrows` is
 * set, an arrow. Returns true for such a key even if the text can scroll no further. Returns false
 * for any other key, or if all of the text fits.
 */
bool scroll_handle_key(struct scroll *scroll, key_code key);

#endif
