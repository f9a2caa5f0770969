/*
 * Unless a tile is one row high, its last row is a gap between the pegs. The board's lower edge
 * runs in that gap, which lets the standard board have round pegs in a terminal of 24 rows.
 */
#include "games/pegs/layout.h"

#include <limits.h>
#include <stdlib.h>

/* The height of the largest tiles for which there is art. */
enum { LARGEST_ROWS = 6 };

/*
 * The height of the smallest tiles that have round pegs. They are kept even if the board's lower
 * edge must be cut off, as it is when tmux takes one of 24 rows.
 */
enum { SMALLEST_ROUND_ROWS = 3 };

/* Returns how many columns a hole's area reaches to each side of its middle. */
static int reach_of(int tile_rows)
{
    return tile_rows;
}

/* Tiles that could be smaller and still round must leave the letters a row above the edge. */
static struct tile_size size_of(int columns, int rows, bool has_coordinates)
{
    int overhang = reach_of(rows) - (columns - 1) / 2;
    return (struct tile_size){.columns = columns,
                              .rows = rows,
                              .beside = overhang + 1 + (has_coordinates ? ROW_NUMBER_COLUMNS : 0),
                              .above = has_coordinates && rows > SMALLEST_ROUND_ROWS ? 2 : 1,
                              .below = rows == 1};
}

/* Each height is tried at its usual width, and then with neighbours sharing the cursor's column. */
struct grid layout_board(struct scene *scene, const struct canvas *canvas, struct hole focus)
{
    const struct board *board = scene->level->data;
    struct tile_size sizes[2 * LARGEST_ROWS + 3] = {0};
    struct tile_size *size = sizes;
    for (int rows = LARGEST_ROWS; rows > 0; rows--) {
        int usual = board->triangular ? reach_of(rows) + 1 : 2 * reach_of(rows) + 1;
        *size++ = size_of(usual, rows, !scene->preview);
        *size++ = size_of(usual - 1, rows, !scene->preview);
        if (rows == SMALLEST_ROUND_ROWS) {
            *size = size_of(usual, rows, !scene->preview);
            size++->below = -1;
        }
    }
    /* A board that must scroll anyway gains nothing from the narrowest tiles. */
    *size = size[-2];
    return scene_lay_out(scene, canvas,
                         rectangle_at(focus.column, focus.row, board->columns, board->rows),
                         board->corner.column, board->corner.row, sizes);
}

struct rectangle layout_hole_area(const struct grid *grid, struct hole hole)
{
    struct rectangle tile = grid_tile(grid, hole.column, hole.row);
    int reach = reach_of(tile.rows);
    return rectangle_at(tile.column + (tile.columns - 1) / 2 - reach, tile.row, 2 * reach + 1,
                        max_int(tile.rows - 1, 1));
}

struct rectangle layout_hole_surround(const struct grid *grid, struct hole hole)
{
    struct rectangle area = layout_hole_area(grid, hole);
    return rectangle_at(area.column - 1, area.row - 1, area.columns + 2, area.rows + 2);
}

/* The parts of neighbouring holes overlap, so the nearest wins: first by row, then by column. */
struct hole layout_hole_at(const struct board *board, const struct grid *grid, int column, int row)
{
    struct hole nearest = NO_HOLE;
    int least = INT_MAX;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        struct rectangle part = layout_hole_surround(grid, hole);
        if (!holes_include(board->holes, hole) || !rectangle_contains(part, column, row))
            continue;
        int distance = abs(2 * (row - part.row) + 1 - part.rows) * part.columns +
                       abs(column - part.column - part.columns / 2);
        if (distance < least) {
            least = distance;
            nearest = hole;
        }
    }
    return nearest;
}
