#include "canvas/grid.h"

#include "canvas/pen.h"

struct grid grid_lay_out(const struct canvas *canvas, struct camera *camera, struct rectangle board)
{
    static const struct tile_size sizes[] = {{11, 5}, {7, 3}, {5, 2}, {3, 1}, {0}};
    return grid_lay_out_in(canvas, camera, board, sizes);
}

struct grid grid_lay_out_in(const struct canvas *canvas, struct camera *camera,
                            struct rectangle board, const struct tile_size *sizes)
{
    while (sizes[1].rows && (sizes->rows * board.rows > canvas->rows ||
                             sizes->columns * board.columns > canvas->columns))
        sizes++;
    int columns = sizes->columns;
    int rows = sizes->rows;
    camera->x = scroll_along_axis(camera->x, board.column * columns, canvas->columns,
                                  board.columns * columns, true);
    camera->y =
        scroll_along_axis(camera->y, board.row * rows, canvas->rows, board.rows * rows, true);
    return (struct grid){
        .left = -camera->x, .top = -camera->y, .tile_columns = columns, .tile_rows = rows};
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

void tile_label(struct canvas *canvas, struct rectangle tile, int rows_down,
                const struct colour *colour, const char *text)
{
    if (tile.rows / 2 + rows_down < 0 || tile.rows / 2 + rows_down >= tile.rows)
        return;
    struct pen pen = {canvas, tile.column + (tile.columns - text_width(canvas, text)) / 2,
                      tile.row + tile.rows / 2 + rows_down};
    pen_write(&pen, colour, text);
}
