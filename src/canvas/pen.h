/* Writes text on a canvas. Any bytes are safe: whatever cannot be shown becomes '?'. */
#ifndef CANVAS_PEN_H
#define CANVAS_PEN_H

#include "base/text.h"
#include "canvas/canvas.h"

struct pen {
    struct canvas *canvas;
    int column, row;
};

/* These keep the background, and move the pen past what they wrote. */
void pen_write(struct pen *pen, const struct colour *colour, const char *text);
void pen_format(struct pen *pen, const struct colour *colour, const char *format, ...)
    PRINTF_LIKE(3, 4);
void pen_repeat(struct pen *pen, const struct colour *colour, uint32_t glyph, int count);

/* Adds spaces to make up `columns`. */
void pen_write_field(struct pen *pen, const struct colour *colour, const char *text, int columns);

/* Cuts text that is wider than `columns`, at a character, and marks the cut. */
void pen_write_within(struct pen *pen, const struct colour *colour, const char *text, int columns);

/* Writes on a background of its own. */
void pen_chip(struct pen *pen, const struct colour *fore, const struct colour *back,
              const char *text);

/* A bar that is `share` full. Only nothing shows as empty, and only all as full. */
void pen_gauge(struct pen *pen, const struct colour *colour, double share, int columns);

/* Writes a dim label, a space and a bright value, then leaves a gap. A figure that does not fit is
 * left out, and so are those after it. */
void pen_figure(struct pen *pen, const char *label, const char *format, ...) PRINTF_LIKE(3, 4);

int text_width(const struct canvas *canvas, const char *text);
void text_centre(struct canvas *canvas, int row, const struct colour *colour, const char *text);

/*
 * Wraps text between the pen's column and the canvas's right edge, leaving a blank row at each
 * \n, and moves the pen to the row below.
 */
void pen_paragraph(struct pen *pen, const struct colour *colour, const char *text);
/* The same, but leaves no blank rows. */
void pen_lines(struct pen *pen, const struct colour *colour, const char *text);
int paragraph_rows(const struct canvas *canvas, const char *text, int columns);

#endif
