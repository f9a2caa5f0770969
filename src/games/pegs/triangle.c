#include "games/pegs/triangle.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/pegs/rules.h"

/* The columns from a row's first hole to its last. */
struct row_extent {
    int first;
    int width; /* 0 if the row has no hole */
    int holes;
};

bool pegs_is_triangular(const struct plan *plan)
{
    const struct plan_setting *given = plan_find(plan, "triangular");
    double value = 0;
    return given && span_to_number(plan_bare_value(given->value), &value) && value != 0;
}

static struct row_extent extent_of(const struct map *map, int row)
{
    struct row_extent extent = {0};
    for (int column = 0; column < map->columns; column++) {
        if (map_at(map, column, row) == MAP_WALL)
            continue;
        extent.first = extent.holes++ ? extent.first : column;
        extent.width = column - extent.first + 1;
    }
    return extent;
}

/*
 * Returns whether the rows have 1, 2, 3... holes side by side, from the top or from the bottom, and
 * line up on the left or on the right.
 */
static bool is_right_triangle(const struct map *map)
{
    struct row_extent top = extent_of(map, 0);
    bool has_left_edge = true;
    bool has_right_edge = true;
    for (int row = 0; row < map->rows; row++) {
        struct row_extent extent = extent_of(map, row);
        if (extent.holes != extent.width ||
            extent.holes != (top.holes == 1 ? row + 1 : map->rows - row))
            return false;
        has_left_edge &= extent.first == top.first;
        has_right_edge &= extent.first + extent.width == top.first + top.width;
    }
    return map->rows >= FEWEST_TRIANGLE_ROWS && (has_left_edge || has_right_edge);
}

/* Returns whether the holes lie on alternate cells, so that no peg can jump on a square board. */
static bool is_staggered(const struct map *map)
{
    int holes[2] = {0, 0};
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++)
            holes[(column + row) % 2] += map_at(map, column, row) != MAP_WALL;
    }
    return map->rows >= FEWEST_TRIANGLE_ROWS && (holes[0] == 0 || holes[1] == 0);
}

bool pegs_stagger_triangle(struct map *map, const struct plan *plan, struct error *error)
{
    if (!pegs_is_triangular(plan) || !is_right_triangle(map))
        return true;
    int columns = 2 * map->rows - 1;
    if (columns > BOARD_MAX_SIZE)
        return FAIL(error, map->heading, _("the map is too tall; the limit is %d rows"),
                    (BOARD_MAX_SIZE + 1) / 2);
    size_t size = (size_t)columns * (size_t)map->rows;
    char *cells = memory_allocate(size, 1);
    if (!cells)
        return FAIL_MEMORY(error);
    memset(cells, MAP_WALL, size);
    for (int row = 0; row < map->rows; row++) {
        struct row_extent extent = extent_of(map, row);
        int indent = map->rows - extent.holes;
        for (int i = 0; i < extent.holes; i++)
            cells[row * columns + indent + 2 * i] = map_at(map, extent.first + i, row);
        map->row_places[row].column += (extent.first - indent / 2) * (1 + map->spacing);
    }
    free(map->cells);
    map->cells = cells;
    map->columns = columns;
    map->is_spread = true;
    return true;
}

const char *pegs_remark(const struct level *level)
{
    bool looks_triangular = is_right_triangle(&level->map) || is_staggered(&level->map);
    return looks_triangular && !plan_find(&level->plan, "triangular")
               ? N_("it is read as a square board; for a triangular one, add 'triangular: 1'")
               : NULL;
}
