/*
 * A board may have any shape. So it is first filled in, by runs of holes, and its edge is then
 * found by looking at which cells of the canvas have the board's colour.
 */
#include "games/pegs/surface.h"

#include "art/pegs.h"

/* The bits for three cells that stand one above another. */
enum { ABOVE = 1, LEVEL = 2, BELOW = 4, WHOLE_STRIP = ABOVE | LEVEL | BELOW };

/* A board that has been filled in. */
struct filled_board {
    struct canvas *canvas;
    const struct colour *colour;
    struct rectangle bounds; /* reaches beyond the canvas if the board scrolls */
};

static inline bool is_board(const struct filled_board *board, int column, int row)
{
    const struct canvas *canvas = board->canvas;
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return rectangle_contains(board->bounds, column, row);
    return canvas->cells[row * canvas->stride + column].back == board->colour;
}

/* Returns ABOVE, LEVEL and BELOW for those of a cell and its two neighbours that are board. */
static inline unsigned upright_strip(const struct filled_board *board, int column, int row)
{
    return (unsigned)is_board(board, column, row - 1) * ABOVE |
           (unsigned)is_board(board, column, row) * LEVEL |
           (unsigned)is_board(board, column, row + 1) * BELOW;
}

/*
 * Returns the directions in which the edge runs from a cell of the board, given its strip and those
 * on each side. It runs between two cells of the board if either has the table at its side.
 */
static input_bits edge_directions(unsigned left, unsigned middle, unsigned right)
{
    unsigned across = left & middle & right;
    return ((left & LEVEL) && (left & middle) != WHOLE_STRIP ? INPUT_LEFT : 0) |
           ((right & LEVEL) && (right & middle) != WHOLE_STRIP ? INPUT_RIGHT : 0) |
           ((middle & ABOVE) && (~across & (ABOVE | LEVEL)) ? INPUT_UP : 0) |
           ((middle & BELOW) && (~across & (BELOW | LEVEL)) ? INPUT_DOWN : 0);
}

static void draw_edge_in_row(const struct filled_board *board, int row, const struct colour *colour)
{
    /* Indexed by the directions in which the line runs: left 1, right 2, up 4 and down 8. */
    static const uint32_t lines[] = U" ───│╯╰┴│╮╭┬│┤├┼";
    int column = max_int(board->bounds.column, 0);
    int end = min_int(board->bounds.column + board->bounds.columns, board->canvas->columns);
    unsigned left = upright_strip(board, column - 1, row);
    for (unsigned middle = upright_strip(board, column, row); column < end; column++) {
        unsigned right = upright_strip(board, column + 1, row);
        if ((middle & LEVEL) && (left & middle & right) != WHOLE_STRIP)
            canvas_put(board->canvas, column, row, lines[edge_directions(left, middle, right)],
                       colour, NULL);
        left = middle;
        middle = right;
    }
}

/* Fills in one row of the board. Holes that are neighbours are filled in together. */
static void fill_row(const struct filled_board *filled, const struct board *board,
                     const struct grid *grid, int row)
{
    int step = board->triangular ? 2 : 1;
    for (struct hole hole = {0, row}; hole.column < board->columns; hole.column++) {
        if (!holes_include(board->holes, hole))
            continue;
        struct rectangle run = layout_hole_surround(grid, hole);
        for (; holes_include(board->holes, (struct hole){hole.column + step, row});
             hole.column += step)
            run.columns += step * grid->tile_columns;
        canvas_fill(filled->canvas, run, filled->colour);
    }
}

static struct rectangle bounds_of(const struct board *board, const struct grid *grid)
{
    struct rectangle bounds = layout_hole_surround(grid, (struct hole){0, 0});
    bounds.columns += (board->columns - 1) * grid->tile_columns;
    bounds.rows += (board->rows - 1) * grid->tile_rows;
    return bounds;
}

void surface_draw(const struct scene *scene, struct canvas *canvas, const struct grid *grid)
{
    const struct board *board = scene->level->data;
    struct filled_board filled = {canvas, scene_colour(scene, PEGS_BOARD), bounds_of(board, grid)};
    canvas_clear(canvas, scene_colour(scene, PEGS_TABLE));
    for (int row = 0; row < board->rows; row++)
        fill_row(&filled, board, grid, row);
    int end = min_int(filled.bounds.row + filled.bounds.rows, canvas->rows);
    for (int row = max_int(filled.bounds.row, 0); row < end; row++)
        draw_edge_in_row(&filled, row, scene_colour(scene, PEGS_RIM));
}

/* Where there is no row above the board, the letters are set into its upper edge. */
void surface_write_coordinates(const struct scene *scene, struct canvas *canvas,
                               const struct grid *grid)
{
    const struct board *board = scene->level->data;
    const struct colour *label = scene_colour(scene, PEGS_LABEL);
    const struct colour *table = scene_colour(scene, PEGS_TABLE);
    struct rectangle first = layout_hole_surround(grid, (struct hole){0, 0});
    int top = max_int(first.row - 1, 0);
    int digits = board->rows > 9 ? 2 : 1;
    if (first.row < 0)
        canvas_fill(canvas, rectangle_at(0, top, canvas->columns, 1), table);
    for (int column = 0; column < board->columns; column++) {
        int middle = first.column + first.columns / 2 + column * grid->tile_columns;
        if (middle >= ROW_NUMBER_COLUMNS)
            canvas_put(canvas, middle, top, (uint32_t)('a' + column), label, NULL);
    }
    for (int row = 0; row < board->rows; row++) {
        struct pen pen = {canvas, max_int(first.column - digits - 1, 0),
                          first.row + (first.rows - 1) / 2 + row * grid->tile_rows};
        char number[16];
        text_format(number, sizeof number, "%*d", digits, row + 1);
        if (pen.row > 0)
            pen_write_on(&pen, label, table, number);
    }
}
