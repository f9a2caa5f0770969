#include "core/excerpt.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/utf8.h"
#include "canvas/canvas.h"
#include "plan/encoding.h"
#include "plan/span.h"

#define ELLIPSIS "..."

/*
 * Appends the part of `line` around `column`. Returns how many cells it wrote before that column.
 */
static int write_line(struct span line, int column, int columns, struct buffer *text)
{
    int first = max_int(column - columns * 2 / 3, 1);
    int cells = first > 1 ? (int)strlen(ELLIPSIS) : 0;
    buffer_add_text(text, first > 1 ? ELLIPSIS : "");
    while (!span_is_empty(line) && line.place.column < first + columns) {
        int this_column = line.place.column;
        uint32_t character = span_take_character(&line);
        if (this_column < first)
            continue;
        if (!utf8_is_printable(character))
            character = character == '\t' ? ' ' : '?';
        buffer_add_character(text, character);
        if (this_column < column)
            cells += abs(glyph_width(character));
    }
    buffer_add_text(text, span_is_empty(line) ? "" : ELLIPSIS);
    return cells;
}

void excerpt_write(const char *bytes, size_t size, struct text_place place, int columns,
                   const char *indent, struct buffer *text)
{
    struct buffer contents = {0};
    if (size <= FILE_MAX_BYTES)
        encoding_normalise_lossy(bytes, size, &contents);
    struct span rest = span_of(buffer_text(&contents));
    while (!span_is_empty(rest) && rest.place.line < place.line)
        span_take_line(&rest);
    if (rest.place.line == place.line && !span_is_empty(rest)) {
        buffer_add_text(text, indent);
        int cells = write_line(span_take_line(&rest), place.column, columns, text);
        buffer_format(text, "\n%s%*s^\n", indent, cells, "");
    }
    buffer_free(&contents);
}
