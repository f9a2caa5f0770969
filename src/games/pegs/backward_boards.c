/*
 * The families that are made from their ending, by jumps backward. Each such jump adds a peg, so
 * every draft can be won. While a board is made, VISITED marks the empty holes that those jumps
 * have used, and which it must therefore keep.
 */
#include <string.h>

#include "games/pegs/families.h"
#include "games/pegs/outlines.h"

#define VISITED ','
#define EMPTY ".,"

/* How many arrangements add_close_pegs tries, and how many moves add_pegs tries for each peg. */
enum { ARRANGEMENTS = 12, TRIES_PER_PEG = 8 };

static bool is_empty(const struct board_grid *grid, struct hole hole)
{
    return strchr(EMPTY, board_grid_at(grid, hole)) != NULL;
}

/* Jumps `*peg` backward in a random direction, and moves `*peg` with it. Returns false if none. */
static bool jump_back(struct board_grid *grid, struct rng *rng, struct hole *peg)
{
    struct hole start = *peg;
    int chosen = 0;
    int count = 0;
    for (int direction = 0; direction < board_grid_directions(grid); direction++) {
        if (is_empty(grid, board_grid_along(grid, start, direction, 1)) &&
            is_empty(grid, board_grid_along(grid, start, direction, 2)) &&
            rng_between(rng, 1, ++count) == 1)
            chosen = direction;
    }
    if (count == 0)
        return false;
    *peg = board_grid_along(grid, start, chosen, 2);
    board_grid_put(grid, start, VISITED);
    board_grid_put(grid, board_grid_along(grid, start, chosen, 1), 'o');
    board_grid_put(grid, *peg, 'o');
    return true;
}

/* Makes up to `length` jumps backward with one peg. Returns how many it made. */
static int move_back(struct board_grid *grid, struct rng *rng, struct hole peg, int length)
{
    int made = 0;
    while (made < length && jump_back(grid, rng, &peg))
        made++;
    return made;
}

/* Adds up to `count` pegs, in backward moves of at most `longest` jumps. */
static void add_pegs(struct board_grid *grid, struct rng *rng, int count, int longest)
{
    for (int tries = count * TRIES_PER_PEG; tries > 0 && count > 0; tries--)
        count -= move_back(grid, rng, board_grid_pick(grid, rng, "o"), min_int(count, longest));
}

/* Returns twice the number of pairs of pegs that are neighbours. */
static int closeness(const struct board_grid *grid)
{
    int sum = 0;
    for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++) {
            if (board_grid_at(grid, hole) == 'o')
                sum += board_grid_neighbours(grid, hole, "o");
        }
    }
    return sum;
}

/* Adds up to `count` pegs that stand close together. Scattered pegs give their jumps away. */
static void add_close_pegs(struct board_grid *grid, struct rng *rng, int count)
{
    struct board_grid start = *grid;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        struct board_grid tried = start;
        add_pegs(&tried, rng, count, 1);
        if (i == 0 || closeness(&tried) > closeness(grid))
            *grid = tried;
    }
}

void pegs_build_chains(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_polygon, outline_rectangle, NULL};
    struct board_grid grid = outline_of_size(outline_in_turn(builder, kinds), rng, 30, 56);
    struct hole goal = board_grid_pick(&grid, rng, ".");
    int pegs = 5 + 4 * difficulty + rng_between(rng, 0, 2);
    board_grid_put(&grid, goal, 'o');
    add_pegs(&grid, rng, pegs, 3 + difficulty);
    board_grid_replace(&grid, '.', '#');
    board_grid_replace(&grid, VISITED, '.');
    board_grid_mark(&grid, goal, "*@");
    board_grid_write(&grid, rng, builder);
}

/* Marks as the pattern, on `grid`, the holes that have pegs on `ending`. */
static void mark_pattern(struct board_grid *grid, const struct board_grid *ending)
{
    for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++) {
            if (board_grid_at(ending, hole) == 'o')
                board_grid_mark(grid, hole, "pP");
        }
    }
}

/* The kinds of outline that have room for jumps in every direction. */
static outline_function *const roomy_outlines[] = {outline_polygon,
                                                   outline_rectangle,
                                                   outline_blocks,
                                                   outline_square_ring,
                                                   outline_spire,
                                                   outline_bracket,
                                                   NULL};

void pegs_build_pattern(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int stars = 1 + difficulty + rng_between(rng, 0, 1);
    int jumps = 3 + 5 * difficulty / 2 + rng_between(rng, 0, 2);
    outline_function *draw = outline_in_turn(builder, roomy_outlines);
    struct board_grid ending = outline_of_size(draw, rng, 12 + 3 * difficulty, 20 + 3 * difficulty);
    while (board_grid_count(&ending, "o") < stars)
        board_grid_put_twins(&ending, board_grid_pick(&ending, rng, "."), 'o');
    struct board_grid grid = ending;
    add_close_pegs(&grid, rng, jumps);
    board_grid_replace(&grid, VISITED, '.');
    mark_pattern(&grid, &ending);
    board_grid_write(&grid, rng, builder);
}

/* Takes off the board the holes that no backward jump has used, and that are beside no peg. */
static void trim_far_holes(struct board_grid *grid)
{
    for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++) {
            if (board_grid_at(grid, hole) == '.' && board_grid_neighbours(grid, hole, "o") == 0)
                board_grid_put(grid, hole, '#');
        }
    }
}

void pegs_build_sweep(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct board_grid ending;
    struct board_grid grid;
    struct hole goal;
    outline_function *draw = outline_in_turn(builder, roomy_outlines);
    int sweep = 2 + difficulty + rng_between(rng, 0, 2);
    do {
        ending = outline_of_size(draw, rng, 18 + 2 * difficulty, 26 + 2 * difficulty);
        if (difficulty == HARDEST && rng_chance(rng, 50))
            board_grid_put_twins(&ending, board_grid_pick(&ending, rng, "."), 'o');
        goal = board_grid_pick(&ending, rng, ".");
        board_grid_put(&ending, goal, 'o');
        grid = ending;
    } while (move_back(&grid, rng, goal, sweep) < sweep);
    add_close_pegs(&grid, rng, 2 * difficulty + rng_between(rng, 0, 2));
    trim_far_holes(&grid);
    board_grid_replace(&grid, VISITED, '.');
    if (board_grid_count(&ending, "o") > 1)
        mark_pattern(&grid, &ending);
    else
        board_grid_mark(&grid, goal, "*@");
    grid.sweep = sweep;
    grid.theme = "stars";
    board_grid_write(&grid, rng, builder);
}
