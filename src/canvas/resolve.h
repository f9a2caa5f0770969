/*
 * Turns a cell, whose colours are roles (canvas/colour.h), into the character and colour numbers
 * that a terminal can show. The look (the style of drawing) says what the terminal supports.
 *
 * With 8 colours, a role shows as its basic colour. Without colours, a cell of pixels shows the
 * texture of whichever of its two colours is on the higher layer. In ASCII with colours, the higher
 * colour fills the whole cell, with its texture on top if it has a pattern or is on LAYER_ITEM or
 * above. Every character beyond ASCII that the program draws needs an ASCII replacement in
 * resolve.c.
 */
#ifndef CANVAS_RESOLVE_H
#define CANVAS_RESOLVE_H

#include "base/buffer.h"
#include "canvas/canvas.h"

/* Colours of a resolved cell, other than the numbers of the terminal's palette. */
enum {
    DEFAULT_COLOUR = -1,     /* the terminal's own foreground or background */
    DIRECT_COLOUR = 1 << 24, /* is added to 0xRRGGBB to mark a 24-bit colour */
};

/* A cell as it is sent to the terminal. */
struct resolved_cell {
    uint32_t glyph;
    int fore, back; /* a palette number, DEFAULT_COLOUR, or DIRECT_COLOUR plus 0xRRGGBB */
    bool bold;
    bool inverse;
};

/* Returns how a cell appears in a look. */
struct resolved_cell cell_resolve(const struct cell *cell, struct look look);

/* Returns an ASCII character itself, the ASCII replacement of another, or 0 if it has none. */
char glyph_in_ascii(uint32_t glyph);

/* Appends the character of `resolved` as UTF-8, followed by the combining marks of `cell`. */
void cell_write(const struct cell *cell, struct resolved_cell resolved, struct buffer *text);

/* Appends the canvas as lines of text, without colours or trailing spaces. */
void canvas_write_text(const struct canvas *canvas, struct buffer *text);

#endif
