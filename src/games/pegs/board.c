/* Builds and checks a peg solitaire board, from a level's map and settings. */
#include <string.h>

#include "base/array.h"
#include "games/pegs/rules.h"
#include "search/solver_best.h"

static const struct hole square_directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
static const struct hole triangular_directions[MAX_JUMP_DIRECTIONS] = {{-2, 0}, {2, 0},  {-1, -1},
                                                                       {1, 1},  {1, -1}, {-1, 1}};

int jump_direction_count(bool triangular)
{
    return triangular ? COUNT_OF(triangular_directions) : COUNT_OF(square_directions);
}

const struct hole *jump_offsets(bool triangular)
{
    return triangular ? triangular_directions : square_directions;
}

struct hole top_left_of_holes(const struct map *map)
{
    struct hole corner = {map->columns, map->rows};
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i] != '#')
            corner = (struct hole){min_int(corner.column, i % map->columns),
                                   min_int(corner.row, i / map->columns)};
    }
    return corner;
}

static void add_hole(struct board *board, struct hole hole, char symbol)
{
    board->columns = max_int(board->columns, hole.column + 1);
    board->rows = max_int(board->rows, hole.row + 1);
    holes_flip(board->holes, hole);
    if (strchr(PEG_SYMBOLS, symbol))
        holes_flip(board->pegs, hole);
    if (strchr(TARGET_SYMBOLS, symbol))
        holes_flip(board->targets, hole);
    if (strchr("*@", symbol))
        board->goal = hole;
}

/* Checks that the holes of a triangular board lie on alternate cells, like one colour in chess. */
static bool check_stagger(const struct map *map, struct error *error)
{
    int first = -1;
    for (int i = 0; i < map->columns * map->rows; i++) {
        int column = i % map->columns;
        int row = i / map->columns;
        if (map->cells[i] == '#')
            continue;
        first = first < 0 ? (column + row) % 2 : first;
        if ((column + row) % 2 != first)
            return FAIL(error, map_place(map, column, row),
                        _("this hole is out of step on a triangular board; expected a gap between "
                          "holes, and each row shifted by one column"));
    }
    return true;
}

/* Checks that the goal, the pattern and the sweep agree with each other and with the pegs. */
static bool check_ending(const struct level *level, const struct board *board, struct error *error)
{
    const struct map *map = &level->map;
    int pegs = map_count(map, PEG_SYMBOLS);
    if (board->has_pattern && !same_hole(board->goal, NO_HOLE))
        return FAIL(error,
                    map_place(map, board->corner.column + board->goal.column,
                              board->corner.row + board->goal.row),
                    _("a goal beside a pattern; expected only one of the two"));
    if (pegs < board->final_count)
        return FAIL(error, map->heading,
                    _("the pattern has %d holes; expected at least as many pegs"),
                    board->final_count);
    if (board->sweep > pegs - board->final_count)
        return FAIL(error, plan_find(&level->plan, "sweep")->value.place,
                    _("the sweep is longer than the game; expected at most %d"),
                    pegs - board->final_count);
    return true;
}

bool pegs_load(struct level *level, struct error *error)
{
    const struct map *map = &level->map;
    if (map_count(map, PEG_SYMBOLS) == 0)
        return FAIL(error, map->heading,
                    _("the board has no peg; expected at least one 'o' or '@'"));
    struct board *board = level_allocate(level, 1, sizeof *board);
    if (!board)
        return FAIL_MEMORY(error);

    struct hole corner = top_left_of_holes(map);
    board->corner = corner;
    board->triangular = level->settings[PEGS_TRIANGULAR] != 0;
    board->directions = jump_offsets(board->triangular);
    board->direction_count = jump_direction_count(board->triangular);
    board->goal = NO_HOLE;
    board->has_pattern = map_count(map, "pP") > 0;
    board->final_count = max_int(map_count(map, "pP"), 1);
    board->sweep = (int)level->settings[PEGS_SWEEP];
    for (int i = 0; i < map->columns * map->rows; i++) {
        struct hole hole = {i % map->columns - corner.column, i / map->columns - corner.row};
        if (map->cells[i] != '#')
            add_hole(board, hole, map->cells[i]);
    }
    board->solver_best = shipped_solver_best(level);
    level->data = board;
    level->state_size = sizeof(struct pegs_state);
    return (!board->triangular || check_stagger(map, error)) && check_ending(level, board, error);
}
