#include "games/pegs/layout.h"

enum { LARGEST_ROWS = 6 };

/* Returns the board's width in columns. A triangular one overhangs by half a tile on each side. */
static int width_of(const struct board *board, struct grid grid)
{
    return (board->columns + board->triangular) * grid.tile_columns;
}

/*
 * Returns the largest tiles that fit, or else the smallest there are. Each height is tried at the
 * width that looks best, and then a little narrower.
 */
static struct grid largest_tiles(const struct board *board, int columns, int rows)
{
    for (int height = min_int(rows / board->rows, LARGEST_ROWS); height > 1; height--) {
        for (int less = 0; less <= (height > 2); less++) {
            struct grid grid = {.tile_columns =
                                    (board->triangular ? height : 2 * height) + 1 - less,
                                .tile_rows = height};
            if (width_of(board, grid) <= columns)
                return grid;
        }
    }
    return (struct grid){.tile_columns = board->triangular ? 2 : 3, .tile_rows = 1};
}

struct grid layout_board(struct scene *scene, const struct canvas *canvas, struct hole margin,
                         struct hole focus)
{
    const struct board *board = scene->level->data;
    struct camera *camera = &scene->camera;
    int columns = max_int(canvas->columns - margin.column, 0);
    int rows = max_int(canvas->rows - margin.row, 0);
    struct grid grid = largest_tiles(board, columns, rows);
    int overhang = board->triangular ? grid.tile_columns / 2 : 0;
    camera->x = scroll_along_axis(camera->x, focus.column * grid.tile_columns + overhang, columns,
                                  width_of(board, grid), true);
    camera->y = scroll_along_axis(camera->y, focus.row * grid.tile_rows, rows,
                                  board->rows * grid.tile_rows, true);
    grid.left = margin.column + overhang - camera->x;
    grid.top = margin.row - camera->y;
    struct rectangle first = grid_tile(&grid, -board->corner.column, -board->corner.row);
    scene->first_tile = box_at((struct vector){first.column, first.row},
                               (struct vector){first.columns, first.rows});
    return grid;
}

struct rectangle layout_hole_area(const struct board *board, const struct grid *grid,
                                  struct hole hole)
{
    struct rectangle tile = grid_tile(grid, hole.column, hole.row);
    int reach = board->triangular ? tile.columns - 1 : (tile.columns - 1) / 2;
    return rectangle_at(tile.column + (tile.columns - 1) / 2 - reach, tile.row, 2 * reach + 1,
                        tile.rows);
}

struct hole layout_hole_at(const struct board *board, const struct grid *grid, int column, int row)
{
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole) &&
            rectangle_contains(layout_hole_area(board, grid, hole), column, row))
            return hole;
    }
    return NO_HOLE;
}
