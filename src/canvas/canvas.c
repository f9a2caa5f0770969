#include "canvas/canvas.h"

#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/geometry.h"
#include "base/random.h"
#include "base/utf8.h"
#include "canvas/pixel_buffer.h"

static struct cell blank(const struct colour *back)
{
    return (struct cell){.fore = back, .back = back, .glyph = GLYPH_PIXELS, .width = 1};
}

int glyph_width(uint32_t glyph)
{
    if (glyph >= ' ' && glyph <= '~')
        return 1;
    if (!utf8_is_printable(glyph))
        return -1;
    /* ncurses asks the C library, so any other table of widths would put the two out of step. */
    return wcwidth((wchar_t)glyph);
}

bool canvas_resize(struct canvas *canvas, int columns, int rows)
{
    columns = clamp_int(columns, 1, CANVAS_MAX_COLUMNS);
    rows = clamp_int(rows, 1, CANVAS_MAX_ROWS);
    struct cell *cells = calloc((size_t)columns * (size_t)rows, sizeof *cells);
    struct canvas resized = {.cells = cells,
                             .columns = columns,
                             .rows = rows,
                             .stride = columns,
                             .look = canvas->look,
                             .frame_info = calloc(1, sizeof(struct frame_info)),
                             .pixel_buffer = pixel_buffer_new(columns, rows)};
    if (!cells || !resized.frame_info || !resized.pixel_buffer) {
        canvas_free(&resized);
        return false;
    }
    canvas_free(canvas);
    *canvas = resized;
    canvas_clear(canvas, &colour_page);
    return true;
}

void canvas_free(struct canvas *canvas)
{
    free(canvas->cells);
    free(canvas->frame_info);
    free(canvas->pixel_buffer);
    *canvas = (struct canvas){0};
}

struct cell *canvas_cell(const struct canvas *canvas, int column, int row)
{
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return NULL;
    return &canvas->cells[row * canvas->stride + column];
}

struct canvas canvas_part(const struct canvas *canvas, struct rectangle area)
{
    struct canvas part = {.cells = canvas_cell(canvas, area.column, area.row),
                          .stride = canvas->stride,
                          .look = canvas->look,
                          .frame_info = canvas->frame_info,
                          .pixel_buffer = canvas->pixel_buffer};
    if (part.cells) {
        part.columns = clamp_int(area.columns, 0, canvas->columns - area.column);
        part.rows = clamp_int(area.rows, 0, canvas->rows - area.row);
    }
    return part;
}

struct canvas canvas_picture_part(const struct canvas *canvas, struct rectangle area)
{
    struct canvas picture = canvas_part(canvas, area);
    picture.frame_info = NULL;
    return picture;
}

void canvas_begin_frame(struct canvas *canvas)
{
    *canvas->frame_info =
        (struct frame_info){.bar_rows = 1, .scroll.first = canvas->frame_info->scroll.first};
}

/* Extends the caller's key with all else that a cached row depends on. */
static uint64_t row_key(const struct canvas *canvas, uint64_t key)
{
    return hash_combine(hash_combine(key, canvas->columns),
                        2 * canvas->look.ascii + canvas->look.wide_text);
}

bool canvas_restore_row(struct canvas *canvas, int row, uint64_t key)
{
    bool is_cached = canvas->pixel_buffer->row_key == row_key(canvas, key);
    if (is_cached)
        memcpy(canvas_cell(canvas, 0, row), canvas->pixel_buffer->row,
               (size_t)canvas->columns * sizeof(struct cell));
    return is_cached;
}

void canvas_cache_row(const struct canvas *canvas, int row, uint64_t key)
{
    canvas->pixel_buffer->row_key = row_key(canvas, key);
    memcpy(canvas->pixel_buffer->row, canvas_cell(canvas, 0, row),
           (size_t)canvas->columns * sizeof(struct cell));
}

void canvas_focus(struct canvas *canvas, int column, int row)
{
    if (canvas->frame_info)
        canvas->frame_info->focus = canvas_cell(canvas, column, row);
}

/* Erases both halves of any wide character that covers `cell`, as half of one cannot be shown. */
static void break_wide(struct cell *cell)
{
    if (cell->glyph == GLYPH_CONTINUED)
        cell--;
    if (cell->width != 2)
        return;
    cell[1] = blank(cell[1].back);
    cell[0] = blank(cell[0].back);
}

void canvas_erase_wide_at_ends(struct canvas *canvas, int row)
{
    break_wide(canvas_cell(canvas, 0, row));
    break_wide(canvas_cell(canvas, canvas->columns - 1, row));
}

void canvas_fill(struct canvas *canvas, struct rectangle area, const struct colour *back)
{
    int left = max_int(area.column, 0);
    int right = min_int(area.column + area.columns, canvas->columns);
    int bottom = min_int(area.row + area.rows, canvas->rows);
    /* Assigning this would make gcc rebuild it on the stack for each cell, so it is copied. */
    const struct cell cell = blank(back);
    for (int row = max_int(area.row, 0); row < bottom && left < right; row++) {
        struct cell *cells = canvas_cell(canvas, 0, row);
        break_wide(&cells[left]);
        break_wide(&cells[right - 1]);
        for (int column = left; column < right; column++)
            memcpy(&cells[column], &cell, sizeof cell);
    }
}

void canvas_clear(struct canvas *canvas, const struct colour *back)
{
    canvas_fill(canvas, rectangle_at(0, 0, canvas->columns, canvas->rows), back);
}

void canvas_put(struct canvas *canvas, int column, int row, uint32_t glyph,
                const struct colour *fore, const struct colour *back)
{
    bool wide = (!canvas->look.ascii || canvas->look.wide_text) && glyph_width(glyph) == 2;
    struct cell *cell = canvas_cell(canvas, column, row);
    if (!cell || !canvas_cell(canvas, column + wide, row))
        return;
    if (!back)
        back = cell->glyph == GLYPH_PIXELS && cell->fore->layer > cell->back->layer ? cell->fore
                                                                                    : cell->back;
    break_wide(cell);
    if (wide) {
        break_wide(cell + 1);
        cell[1] = (struct cell){.fore = fore, .back = back, .glyph = GLYPH_CONTINUED, .width = 0};
    }
    *cell = (struct cell){.fore = fore, .back = back, .glyph = glyph, .width = wide ? 2 : 1};
}

void canvas_border(struct canvas *canvas, struct rectangle area, const char *pieces,
                   const struct colour *colour)
{
    enum { HORIZONTAL = 4, VERTICAL, PIECES };
    uint32_t glyphs[PIECES];
    const char *end = pieces + strlen(pieces);
    for (int i = 0; i < PIECES; i++)
        glyphs[i] = utf8_next(&pieces, end);

    int right = area.column + area.columns - 1;
    int bottom = area.row + area.rows - 1;
    for (int column = area.column + 1; column < right; column++) {
        canvas_put(canvas, column, area.row, glyphs[HORIZONTAL], colour, NULL);
        canvas_put(canvas, column, bottom, glyphs[HORIZONTAL], colour, NULL);
    }
    for (int row = area.row + 1; row < bottom; row++) {
        canvas_put(canvas, area.column, row, glyphs[VERTICAL], colour, NULL);
        canvas_put(canvas, right, row, glyphs[VERTICAL], colour, NULL);
    }
    for (int i = 0; i < HORIZONTAL; i++)
        canvas_put(canvas, i % 2 ? right : area.column, i / 2 ? bottom : area.row, glyphs[i],
                   colour, NULL);
}
