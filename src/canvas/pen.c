#include "canvas/pen.h"

#include <math.h>
#include <string.h>
#include <unilbrk.h>

#include "base/geometry.h"
#include "base/utf8.h"
#include "canvas/resolve.h"

enum {
    LONGEST_LINE = 1024, /* the bytes for formatted text */
    BREAK_WINDOW = 256,  /* how many bytes back to look for a place to break a line */
};

/* Consumes a character, sets `*glyph` to what this canvas shows for it, and returns its width. */
static int next_glyph(const struct canvas *canvas, const char **text, const char *end,
                      uint32_t *glyph)
{
    if (**text >= ' ' && **text <= '~') {
        *glyph = (uint32_t) * (*text)++;
        return 1;
    }
    *glyph = utf8_next(text, end);
    if (*glyph == '\t')
        *glyph = ' ';
    int width = glyph_width(*glyph);
    if (utf8_is_printable(*glyph) && (width < 0 || canvas->look.ascii) && glyph_in_ascii(*glyph))
        return 1;
    if (width == 0 || (width > 0 && !canvas->look.ascii) || (width == 2 && canvas->look.wide_text))
        return width;
    *glyph = '?';
    return 1;
}

/* Attaches a combining character to the character before the pen, if that has room for it. */
static void add_mark(struct pen *pen, uint32_t mark)
{
    struct cell *cell = canvas_cell(pen->canvas, pen->column - 1, pen->row);
    if (!cell || pen->canvas->look.ascii)
        return;
    if (cell->glyph == GLYPH_CONTINUED)
        cell--;
    for (int i = 0; i < CELL_MAX_MARKS && cell->glyph != GLYPH_PIXELS; i++) {
        if (!cell->marks[i]) {
            cell->marks[i] = mark;
            return;
        }
    }
}

/*
 * Returns whether a character that is written at the pen would be clipped, or would overwrite other
 * text. Overwriting is taken to be intended if the character has a background of its own.
 */
static bool loses_text(const struct pen *pen, int width, const struct colour *back)
{
    const struct cell *cell = canvas_cell(pen->canvas, pen->column, pen->row);
    if (pen->column < 0 || pen->column + width > pen->canvas->columns)
        return true;
    if (!cell)
        return !pen->canvas->scrolls;
    if (cell->width == 2 || cell->glyph == GLYPH_CONTINUED)
        return !back;
    return !back && cell->glyph < 0x80 &&
           (ascii_is_letter((int)cell->glyph) || ascii_is_digit((int)cell->glyph));
}

/* Writes the bytes from `text` to `end`. Stops once the pen is beyond the canvas's right edge. */
static void write_range(struct pen *pen, const struct colour *fore, const struct colour *back,
                        const char *text, const char *end)
{
    for (bool has_base = false; text < end && pen->column <= pen->canvas->columns;) {
        uint32_t glyph = 0;
        int width = next_glyph(pen->canvas, &text, end, &glyph);
        if (width > 0 && glyph != ' ' && pen->canvas->frame_info)
            pen->canvas->frame_info->lost_characters += loses_text(pen, width, back);
        if (width > 0)
            canvas_put(pen->canvas, pen->column, pen->row, glyph, fore, back);
        else if (has_base)
            add_mark(pen, glyph);
        has_base = has_base || width > 0;
        pen->column += width;
    }
}

/* Returns the end of as much text as fits in `*columns`, and subtracts its width from them. */
static const char *end_of_fitting_text(const struct canvas *canvas, const char *text,
                                       const char *end, int *columns)
{
    for (const char *next = text; text < end; text = next) {
        uint32_t glyph = 0;
        int width = next_glyph(canvas, &next, end, &glyph);
        if (width > *columns)
            break;
        *columns -= width;
    }
    return text;
}

int text_width(const struct canvas *canvas, const char *text)
{
    int left = CANVAS_MAX_COLUMNS;
    end_of_fitting_text(canvas, text, text + strlen(text), &left);
    return CANVAS_MAX_COLUMNS - left;
}

void pen_write_on(struct pen *pen, const struct colour *fore, const struct colour *back,
                  const char *text)
{
    write_range(pen, fore, back, text, text + strlen(text));
}

void pen_write(struct pen *pen, const struct colour *colour, const char *text)
{
    pen_write_on(pen, colour, NULL, text);
}

void pen_write_field(struct pen *pen, const struct colour *colour, const char *text, int columns)
{
    pen_format(pen, colour, "%s%*s", text, max_int(columns - text_width(pen->canvas, text), 0), "");
}

void pen_write_within(struct pen *pen, const struct colour *colour, const char *text, int columns)
{
    if (text_width(pen->canvas, text) <= columns) {
        pen_write(pen, colour, text);
    } else if (columns-- > 0) {
        write_range(pen, colour, NULL, text,
                    end_of_fitting_text(pen->canvas, text, text + strlen(text), &columns));
        pen_write(pen, colour, "…");
    }
}

void pen_format(struct pen *pen, const struct colour *colour, const char *format, ...)
{
    char text[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_write(pen, colour, text);
}

void pen_labelled_value(struct pen *pen, const char *label, const char *format, ...)
{
    char value[LONGEST_LINE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(value, sizeof value, format, arguments);
    va_end(arguments);
    if (pen->column + text_width(pen->canvas, label) + 1 + text_width(pen->canvas, value) >
        pen->canvas->columns) {
        pen->column = pen->canvas->columns;
        return;
    }
    pen_format(pen, &colour_dim, "%s ", label);
    pen_write(pen, &colour_text, value);
    pen->column += 2;
}

void pen_repeat(struct pen *pen, const struct colour *colour, uint32_t glyph, int count)
{
    for (int i = 0; i < count; i++)
        canvas_put(pen->canvas, pen->column++, pen->row, glyph, colour, NULL);
}

void pen_gauge(struct pen *pen, const struct colour *colour, double share, int columns)
{
    int full = clamp_int((int)rint(share * columns), share > 0, columns - (share < 1));
    pen_repeat(pen, colour, U'■', full);
    pen_repeat(pen, &colour_faint, U'·', columns - full);
}

struct pen pen_to_centre(struct canvas *canvas, int row, const char *text)
{
    return (struct pen){canvas, max_int((canvas->columns - text_width(canvas, text)) / 2, 0), row};
}

void text_centre(struct canvas *canvas, int row, const struct colour *colour, const char *text)
{
    struct pen pen = pen_to_centre(canvas, row, text);
    pen_write_within(&pen, colour, text, canvas->columns);
}

/*
 * Returns the last place up to `cut` where Unicode lets a line end, before any spaces there.
 * Returns `cut` if there is none nearby.
 */
static const char *last_break(const char *text, const char *cut, const char *end)
{
    char breaks[2 * BREAK_WINDOW];
    const char *first = cut - text > BREAK_WINDOW ? cut - BREAK_WINDOW : text;
    size_t count = (size_t)min_int((int)(end - first), (int)sizeof breaks);
    u8_possible_linebreaks((const uint8_t *)first, count, "UTF-8", breaks);
    const char *place = cut + strspn(cut, " ");
    if (place >= first + count || *place == '\n')
        return cut;
    while (place > first && breaks[place - first] != UC_BREAK_POSSIBLE)
        place--;
    while (place > first && place[-1] == ' ')
        place--;
    return place > first ? place : cut;
}

/* Returns the end of the line that starts at `text`. */
static const char *line_end(const struct canvas *canvas, const char *text, const char *end,
                            int columns)
{
    columns = max_int(columns, 2);
    const char *cut = end_of_fitting_text(canvas, text, end, &columns);
    const char *newline = memchr(text, '\n', (size_t)(cut - text));
    if (newline)
        return newline;
    return cut == end ? end : last_break(text, cut, end);
}

/* Writes wrapped text, and leaves `blank_rows` empty rows at each \n. */
static void wrap(struct pen *pen, const struct colour *colour, const char *text, int blank_rows)
{
    const char *end = text + strlen(text);
    while (text < end) {
        const char *cut = line_end(pen->canvas, text, end, pen->canvas->columns - pen->column);
        struct pen line = *pen;
        write_range(&line, colour, NULL, text, cut);
        cut += strspn(cut, " ");
        pen->row += *cut == '\n' ? 1 + blank_rows : 1;
        text = cut + (*cut == '\n');
    }
}

void pen_paragraph(struct pen *pen, const struct colour *colour, const char *text)
{
    wrap(pen, colour, text, 1);
}

void pen_lines(struct pen *pen, const struct colour *colour, const char *text)
{
    wrap(pen, colour, text, 0);
}

int paragraph_rows(const struct canvas *canvas, const char *text, int columns)
{
    struct canvas no_cells = canvas_for_measuring(canvas, columns);
    struct pen pen = {&no_cells, 0, 0};
    pen_paragraph(&pen, &colour_text, text);
    return pen.row;
}
