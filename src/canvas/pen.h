/*
 * Writes text on a canvas (a grid of terminal cells). Any bytes are safe to write: whatever cannot
 * be shown becomes '?'.
 *
 * Screens lay themselves out in whatever space they are given, and must lose no text in doing so.
 * To check that, the pen counts each character, other than a space, that falls outside its canvas,
 * or that overwrites a letter, a digit or a wide character without bringing its own background. The
 * count is the canvas's `frame_info->lost_characters`, and tests/ui/sizes.c requires 0 of every
 * screen.
 */
#ifndef CANVAS_PEN_H
#define CANVAS_PEN_H

#include "base/text.h"
#include "canvas/canvas.h"

/* The position on a canvas at which the next text is written. */
struct pen {
    struct canvas *canvas;
    int column, row;
};

/*
 * Writes text on one row, keeping the background, and moves the pen past it. Text that is too long
 * leaves the pen just beyond the canvas's right edge.
 */
void pen_write(struct pen *pen, const struct colour *colour, const char *text);

/* Formats text as printf does, and writes it with pen_write. */
void pen_format(struct pen *pen, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);

/*
 * Writes `count` copies of a character of width 1, and moves the pen past them. They are never
 * counted as lost.
 */
void pen_repeat(struct pen *pen, const struct colour *colour, uint32_t glyph, int count);

/* Writes text, and pads it with spaces to a width of at least `columns`. */
void pen_write_field(struct pen *pen, const struct colour *colour, const char *text, int columns);

/* Writes text in at most `columns` cells. Text that is wider is cut, and ends with an ellipsis. */
void pen_write_within(struct pen *pen, const struct colour *colour, const char *text, int columns);

/* Writes text on the background `back`, or on the existing one if NULL, and moves the pen. */
void pen_write_on(struct pen *pen, const struct colour *fore, const struct colour *back,
                  const char *text);

/*
 * Draws a bar of `columns` cells, filled to the fraction `share`. It looks empty only at 0, and
 * full only at 1.
 */
void pen_gauge(struct pen *pen, const struct colour *colour, double share, int columns);

/*
 * Writes a dim label, a space and a formatted value, and leaves a gap after them. If they do not
 * fit, writes nothing and moves the pen to the right edge, so that later values are left out too.
 */
void pen_labelled_value(struct pen *pen, const char *label, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Returns how many cells `text` takes on this canvas, up to CANVAS_MAX_COLUMNS. */
int text_width(const struct canvas *canvas, const char *text);

/* Returns the pen that would centre `text` on a row, or one at the left edge if it is too wide. */
struct pen pen_to_centre(struct canvas *canvas, int row, const char *text);

/* Writes text in the middle of a row. Text that is too wide is cut, and ends with an ellipsis. */
void text_centre(struct canvas *canvas, int row, const struct colour *colour, const char *text);

/*
 * Wraps text between the pen's column and the canvas's right edge, leaving a blank row at each \n,
 * and moves the pen to the row below it.
 */
void pen_paragraph(struct pen *pen, const struct colour *colour, const char *text);

/* Wraps text as pen_paragraph does, except that \n starts a new row without leaving a blank one. */
void pen_lines(struct pen *pen, const struct colour *colour, const char *text);

/* Returns how many rows pen_paragraph would take for `text` in a width of `columns`. */
int paragraph_rows(const struct canvas *canvas, const char *text, int columns);

#endif
