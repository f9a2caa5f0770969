#include "canvas/ansi.h"

#include <string.h>

#include "canvas/resolve.h"

#define RESET "\033[0m"

enum { BASIC_COLOURS = 8 };

/* The attributes of a terminal after RESET. */
static const struct resolved_cell plain = {
    .glyph = ' ', .fore = DEFAULT_COLOUR, .back = DEFAULT_COLOUR};

/* Appends the SGR parameters for a colour. `sgr_prefix` is '3' for text, '4' for background. */
static void write_colour(struct buffer *text, char sgr_prefix, int colour)
{
    if (colour >= DIRECT_COLOUR)
        buffer_format(text, ";%c8;2;%d;%d;%d", sgr_prefix, colour >> 16 & 0xFF, colour >> 8 & 0xFF,
                      colour & 0xFF);
    else if (colour >= BASIC_COLOURS)
        buffer_format(text, ";%c8;5;%d", sgr_prefix, colour);
    else if (colour != DEFAULT_COLOUR)
        buffer_format(text, ";%c%d", sgr_prefix, colour);
}

/* Appends a cell, after a change of attributes if they differ from `*current`, which it updates. */
static void write_cell(const struct cell *cell, struct look look, struct resolved_cell *current,
                       struct buffer *text)
{
    if (cell->glyph == GLYPH_CONTINUED)
        return;
    struct resolved_cell resolved = cell_resolve(cell, look);
    if (resolved.fore != current->fore || resolved.back != current->back ||
        resolved.bold != current->bold || resolved.inverse != current->inverse) {
        buffer_format(text, "\033[0%s%s", resolved.bold ? ";1" : "", resolved.inverse ? ";7" : "");
        write_colour(text, '3', resolved.fore);
        write_colour(text, '4', resolved.back);
        buffer_add_text(text, "m");
    }
    *current = resolved;
    cell_write(cell, resolved, text);
}

void canvas_write_ansi(const struct canvas *canvas, struct buffer *text)
{
    for (int row = 0; row < canvas->rows; row++) {
        struct resolved_cell current = plain;
        for (int column = 0; column < canvas->columns; column++)
            write_cell(canvas_cell(canvas, column, row), canvas->look, &current, text);
        buffer_add_text(text, RESET "\n");
    }
}

void canvas_write_changes(const struct canvas *canvas, struct canvas *before, struct buffer *text)
{
    struct resolved_cell current = plain;
    size_t start = text->length;
    for (int row = 0; row < canvas->rows; row++) {
        bool cursor_is_here = false;
        for (int column = 0; column < canvas->columns; column++) {
            const struct cell *cell = canvas_cell(canvas, column, row);
            struct cell *old = canvas_cell(before, column, row);
            bool changed = memcmp(cell, old, sizeof *cell) != 0;
            if (changed && !cursor_is_here)
                buffer_format(text, "\033[%d;%dH", row + 1, column + 1);
            if (changed)
                write_cell(cell, canvas->look, &current, text);
            cursor_is_here = changed && (cursor_is_here || cell->glyph != GLYPH_CONTINUED);
            *old = *cell;
        }
    }
    if (text->length > start)
        buffer_add_text(text, RESET);
}
