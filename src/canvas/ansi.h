/* A canvas as text with ANSI colours, for files that are shown without the program. */
#ifndef CANVAS_ANSI_H
#define CANVAS_ANSI_H

#include "base/buffer.h"
#include "canvas/canvas.h"

/* Line by line, for `cat`. */
void canvas_write_ansi(const struct canvas *canvas, struct buffer *text);

/* What changes a terminal from `before` to `canvas`, of the same size. Updates `before`. */
void canvas_write_changes(const struct canvas *canvas, struct canvas *before, struct buffer *text);

#endif
