#include "canvas/grid.h"

static int board_columns(const struct tile_size *size, struct rectangle board)
{
    return board.columns * size->columns + 2 * size->beside;
}

static int board_rows(const struct tile_size *size, struct rectangle board)
{
    return size->above + board.rows * size->rows + size->below;
}

struct grid grid_lay_out(const struct canvas *canvas, struct camera *camera, struct rectangle board,
                         const struct tile_size *sizes)
{
    const struct tile_size *size = sizes;
    while (size[1].rows &&
           (board_rows(size, board) > canvas->rows || board_columns(size, board) > canvas->columns))
        size++;
    camera->x = scroll_along_axis(camera->x, size->beside + board.column * size->columns,
                                  canvas->columns, board_columns(size, board), true);
    camera->y = scroll_along_axis(camera->y, size->above + board.row * size->rows, canvas->rows,
                                  board_rows(size, board), true);
    return (struct grid){.left = size->beside - camera->x,
                         .top = size->above - camera->y,
                         .tile_columns = size->columns,
                         .tile_rows = size->rows};
}

struct rectangle grid_tile(const struct grid *grid, int column, int row)
{
    return rectangle_at(grid->left + column * grid->tile_columns, grid->top + row * grid->tile_rows,
                        grid->tile_columns, grid->tile_rows);
}

struct rectangle grid_visible(const struct grid *grid, const struct canvas *canvas, int columns,
                              int rows)
{
    int column = max_int(-grid->left / grid->tile_columns, 0);
    int row = max_int(-grid->top / grid->tile_rows, 0);
    return rectangle_at(column, row,
                        min_int(canvas->columns / grid->tile_columns + 2, columns - column),
                        min_int(canvas->rows / grid->tile_rows + 2, rows - row));
}
