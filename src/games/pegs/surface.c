/*
 * A board may have any shape. So it is first filled in, hole by hole, and its edge is then found by
 * looking at which cells of the canvas have the board's colour.
 */
#include "games/pegs/surface.h"

#include "art/pegs.h"

/* A board that has been filled in. */
struct filled_board {
    struct canvas *canvas;
    const struct colour *colour;
    struct rectangle bounds; /* reaches beyond the canvas if the board scrolls */
};

static bool is_board(const struct filled_board *board, int column, int row)
{
    const struct cell *cell = canvas_cell(board->canvas, column, row);
    return cell ? cell->back == board->colour : rectangle_contains(board->bounds, column, row);
}

/*
 * Returns whether the edge runs from a cell of the board to the next one in a direction. It does if
 * both are on the board, and either has the table at its side.
 */
static bool edge_runs(const struct filled_board *board, int column, int row, input_bits direction)
{
    int across = input_x(direction);
    int down = input_y(direction);
    return is_board(board, column + across, row + down) &&
           !(is_board(board, column + down, row + across) &&
             is_board(board, column - down, row - across) &&
             is_board(board, column + across + down, row + down + across) &&
             is_board(board, column + across - down, row + down - across));
}

static void draw_edge_at(const struct filled_board *board, int column, int row,
                         const struct colour *colour)
{
    /* Indexed by the directions in which the line runs: left 1, right 2, up 4 and down 8. */
    static const uint32_t lines[] = U" ───│╯╰┴│╮╭┬│┤├┼";
    input_bits directions = 0;
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1)
        directions |= edge_runs(board, column, row, direction) ? direction : 0;
    if (directions)
        canvas_put(board->canvas, column, row, lines[directions], colour, NULL);
}

/* Draws whatever of the board's edge lies on the outermost cells of `part`. */
static void draw_edge_round(const struct filled_board *board, struct rectangle part,
                            const struct colour *colour)
{
    for (int column = part.column; column < part.column + part.columns; column++) {
        draw_edge_at(board, column, part.row, colour);
        draw_edge_at(board, column, part.row + part.rows - 1, colour);
    }
    for (int row = part.row + 1; row < part.row + part.rows - 1; row++) {
        draw_edge_at(board, part.column, row, colour);
        draw_edge_at(board, part.column + part.columns - 1, row, colour);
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
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            canvas_fill(canvas, layout_hole_surround(grid, hole), filled.colour);
    }
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            draw_edge_round(&filled, layout_hole_surround(grid, hole),
                            scene_colour(scene, PEGS_RIM));
    }
}

/* Where there is no row above the board, the letters go in the row of its upper edge. */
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
