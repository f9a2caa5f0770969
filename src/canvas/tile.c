#include "canvas/tile.h"

#include <stddef.h>

#include "base/geometry.h"

static bool can_show(struct look look, const struct tile_drawing *drawing)
{
    return !drawing->has_blocks || (!look.ascii && look.depth == DEPTH_256);
}

/* One character of a drawing, with its colours. */
struct tile_cell {
    uint32_t glyph;
    colour_index fore, back;
};

static struct tile_cell cell_of(const struct tile_drawing *drawing, int column, int row)
{
    int index = row * drawing->columns + column;
    return (struct tile_cell){drawing->glyphs[index], drawing->fores[index], drawing->backs[index]};
}

static void put_cell(struct canvas *canvas, const struct theme *theme, int column, int row,
                     struct tile_cell drawn)
{
    const struct cell *cell = canvas_cell(canvas, column, row);
    if (!cell || (!drawn.fore && !drawn.back))
        return;
    canvas_put(canvas, column, row, drawn.glyph,
               drawn.fore ? &theme->colours[drawn.fore] : cell->back,
               drawn.back ? &theme->colours[drawn.back] : cell->back);
}

/* Returns the largest drawing that fits, or NULL. Of two with the same size, the first wins. */
static const struct tile_drawing *largest_drawing(const struct tile_drawing *drawing,
                                                  struct look look, struct rectangle area)
{
    const struct tile_drawing *best = NULL;
    for (; drawing->glyphs; drawing++) {
        if (can_show(look, drawing) && drawing->columns <= area.columns &&
            drawing->rows <= area.rows &&
            (!best || drawing->columns * drawing->rows > best->columns * best->rows))
            best = drawing;
    }
    return best;
}

void tile_draw(struct canvas *canvas, const struct theme *theme, int tile, struct rectangle area,
               uint32_t name)
{
    const struct tile_drawing *drawing = largest_drawing(theme->tiles[tile], canvas->look, area);
    if (!drawing)
        return;
    int left = area.column + (area.columns - drawing->columns) / 2;
    int top = area.row + area.rows / 2 - drawing->rows / 2;
    for (int row = 0; row < drawing->rows; row++) {
        for (int column = 0; column < drawing->columns; column++) {
            struct tile_cell cell = cell_of(drawing, column, row);
            cell.glyph = cell.glyph == '?' ? name : cell.glyph;
            put_cell(canvas, theme, left + column, top + row, cell);
        }
    }
}

void tile_repeat(struct canvas *canvas, const struct theme *theme, int tile, struct rectangle area)
{
    const struct tile_drawing *drawing = theme->tiles[tile];
    while (drawing->glyphs && !can_show(canvas->look, drawing))
        drawing++;
    for (int row = max_int(area.row, 0); drawing->glyphs && row < area.row + area.rows; row++) {
        for (int column = max_int(area.column, 0); column < area.column + area.columns; column++)
            put_cell(canvas, theme, column, row,
                     cell_of(drawing, column % drawing->columns, row % drawing->rows));
    }
}
