/*
 * Writes a canvas (a grid of character cells) as text with ANSI colour codes, for exported files
 * that are shown without this program.
 */
#ifndef CANVAS_ANSI_H
#define CANVAS_ANSI_H

#include "base/buffer.h"
#include "canvas/canvas.h"

/* Appends the whole canvas line by line, in a form that `cat` can show. */
void canvas_write_ansi(const struct canvas *canvas, struct buffer *text);

/*
 * Appends the cursor movements and text that change a terminal from showing `before` to showing
 * `canvas`, and then copies the cells to `before`. The two must have the same size.
 */
void canvas_write_changes(const struct canvas *canvas, struct canvas *before, struct buffer *text);

#endif
