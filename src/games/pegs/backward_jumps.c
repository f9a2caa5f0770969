#include "games/pegs/backward_jumps.h"

#include <string.h>

#include "games/pegs/rules.h"
#include "games/pegs/triangle.h"

/* The symbols of empty holes, each in the place that it has in PEG_SYMBOLS with a peg in it. */
#define EMPTY_SYMBOLS ".*p"

_Static_assert((int)MAX_JUMP_DIRECTIONS <= (int)MOST_BACKWARD_MOVES, "every jump is listed");

static bool is_one_of(const struct map *map, int column, int row, const char *symbols)
{
    return map_contains(map, column, row) && strchr(symbols, map_at(map, column, row));
}

/* Puts a peg into a hole, or takes it out. Does nothing to a cell that is no hole. */
static void set_peg(struct map *map, int column, int row, bool has_peg)
{
    const char *from = has_peg ? EMPTY_SYMBOLS : PEG_SYMBOLS;
    const char *to = has_peg ? PEG_SYMBOLS : EMPTY_SYMBOLS;
    const char *found = strchr(from, map_at(map, column, row));
    if (found)
        map->cells[map_index(map, column, row)] = to[found - from];
}

/* On a board without targets, the last peg stands under the cursor. */
static void clear_to_goal(struct map *map, struct cell_position *cursor)
{
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++)
            set_peg(map, column, row, is_one_of(map, column, row, TARGET_SYMBOLS));
    }
    struct cell_position target;
    if (map_find(map, TARGET_SYMBOLS, &target.column, &target.row))
        *cursor = target;
    else
        map->cells[map_index(map, cursor->column, cursor->row)] = 'o';
}

static int list_starts(const struct map *map, const struct plan *plan, struct cell_position end,
                       struct cell_position starts[MOST_BACKWARD_MOVES])
{
    bool is_triangular = pegs_is_triangular(plan);
    int count = 0;
    if (!is_one_of(map, end.column, end.row, PEG_SYMBOLS))
        return 0;
    for (int i = 0; i < jump_direction_count(is_triangular); i++) {
        struct hole step = jump_offsets(is_triangular)[i];
        struct cell_position start = {end.column + 2 * step.column, end.row + 2 * step.row};
        if (is_one_of(map, end.column + step.column, end.row + step.row, EMPTY_SYMBOLS) &&
            is_one_of(map, start.column, start.row, EMPTY_SYMBOLS))
            starts[count++] = start;
    }
    return count;
}

static input_bits move_back(struct map *map, struct cell_position end, struct cell_position start)
{
    struct hole corner = top_left_of_holes(map);
    set_peg(map, end.column, end.row, false);
    set_peg(map, (end.column + start.column) / 2, (end.row + start.row) / 2, true);
    set_peg(map, start.column, start.row, true);
    return jump_between((struct hole){start.column - corner.column, start.row - corner.row},
                        (struct hole){end.column - corner.column, end.row - corner.row});
}

const struct backward_moves pegs_backward_moves = {clear_to_goal, list_starts, move_back};
