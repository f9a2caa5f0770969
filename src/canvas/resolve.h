/* Turns a cell in colour roles into what a given terminal can really show. */
#ifndef CANVAS_RESOLVE_H
#define CANVAS_RESOLVE_H

#include "base/buffer.h"
#include "canvas/canvas.h"

enum { DEFAULT_COLOUR = -1, DIRECT_COLOUR = 1 << 24 };

struct resolved_cell {
    uint32_t glyph;
    int fore,
        back; /* the terminal's colour numbers, DEFAULT_COLOUR, or DIRECT_COLOUR plus 0xRRGGBB */
    bool bold;
    bool inverse;
};

struct resolved_cell cell_resolve(const struct cell *cell, struct look look);

/* The nearest ASCII character, or 0 if there is none. */
char glyph_in_ascii(uint32_t glyph);

/* Adds a cell's character, with its combining marks. */
void cell_write(const struct cell *cell, struct resolved_cell resolved, struct buffer *text);

/* Adds the canvas as lines of text without colours. */
void canvas_write_text(const struct canvas *canvas, struct buffer *text);

#endif
