/* A position is grown from its ending by jumps made backward, so it can always be won. */
#include <stdlib.h>

#include "games/pegs/rules.h"
#include "search/generator.h"

enum { SIZE = 7, TRIES = 2000, FIRST_VARIED_DIFFICULTY = 4 };

/* A board and its directions, while pegs are being added. */
struct growth {
    struct sketch *sketch;
    struct rng *rng;
    struct board board;
};

static char cell_at(const struct sketch *sketch, struct hole hole)
{
    bool inside = hole.column >= 0 && hole.column < sketch->columns && hole.row >= 0 &&
                  hole.row < sketch->rows;
    return (char)(inside ? sketch->cells[hole.row][hole.column] : '#');
}

static struct hole random_hole(struct growth *growth, int margin)
{
    int column = rng_between(growth->rng, margin, growth->sketch->columns - 1 - margin);
    return (struct hole){column,
                         rng_between(growth->rng, margin, growth->sketch->rows - 1 - margin)};
}

/* The standard cross or, with its inner corners, the French board. */
static void lay_board(struct sketch *sketch, bool french)
{
    sketch_start(sketch, SIZE, SIZE, '#');
    sketch_fill(sketch, 2, 0, 3, SIZE, '.');
    sketch_fill(sketch, 0, 2, SIZE, 3, '.');
    if (french)
        sketch_fill(sketch, 1, 1, SIZE - 2, SIZE - 2, '.');
}

/* A triangle, or a hexagon of the same height. */
static void lay_staggered_board(struct sketch *sketch, bool hexagon)
{
    sketch_start(sketch, 2 * SIZE - 1, SIZE, '#');
    text_append(sketch->settings, sizeof sketch->settings, "triangular: 1\n");
    for (int row = 0; row < SIZE; row++) {
        int indent = hexagon ? abs(row - SIZE / 2) : SIZE - 1 - row;
        for (int column = indent; column < sketch->columns - indent; column += 2)
            sketch_put(sketch, column, row, '.');
    }
}

/* Makes a jump backward, if it can, from `*peg`, which then follows the peg. */
static bool jump_back(struct growth *growth, struct hole *peg)
{
    struct sketch *sketch = growth->sketch;
    int way = rng_between(growth->rng, 0, growth->board.way_count - 1);
    struct hole over = hole_along(&growth->board, *peg, way, 1);
    struct hole from = hole_along(&growth->board, *peg, way, 2);
    if (cell_at(sketch, *peg) != 'o' || cell_at(sketch, over) != '.' ||
        cell_at(sketch, from) != '.')
        return false;
    sketch_put(sketch, peg->column, peg->row, '.');
    sketch_put(sketch, over.column, over.row, 'o');
    sketch_put(sketch, from.column, from.row, 'o');
    *peg = from;
    return true;
}

static void grow(struct growth *growth, int missing)
{
    for (int i = 0; i < TRIES && missing > 0; i++) {
        struct hole peg = random_hole(growth, 0);
        missing -= jump_back(growth, &peg);
    }
}

/* Returns its length, which is less than was wanted if the peg shuts itself in. */
static int grow_sweep(struct growth *growth, struct hole peg, int wanted)
{
    int length = 0;
    for (int i = 0; i < TRIES && length < wanted; i++)
        length += jump_back(growth, &peg);
    text_append(growth->sketch->settings, sizeof growth->sketch->settings, "sweep: %d\n", length);
    return length;
}

/* Puts a peg in an empty hole, and returns that. */
static struct hole place_peg(struct growth *growth, int margin)
{
    struct hole hole = random_hole(growth, margin);
    while (cell_at(growth->sketch, hole) != '.')
        hole = random_hole(growth, margin);
    sketch_put(growth->sketch, hole.column, hole.row, 'o');
    return hole;
}

/* `symbols` has the one for an empty hole, and then the one for a full one. */
static void mark(struct sketch *sketch, struct hole hole, const char *symbols)
{
    sketch_put(sketch, hole.column, hole.row, symbols[cell_at(sketch, hole) == 'o']);
}

static void grow_from_goal(struct growth *growth, int difficulty, bool with_sweep)
{
    struct hole goal = place_peg(growth, with_sweep ? 1 : 2);
    int missing = 4 * difficulty + rng_between(growth->rng, 0, 4);
    if (with_sweep)
        missing =
            2 * missing / 3 - grow_sweep(growth, goal, difficulty + rng_between(growth->rng, 0, 2));
    grow(growth, missing);
    mark(growth->sketch, goal, "*@");
}

static void grow_from_pattern(struct growth *growth, int difficulty)
{
    struct hole pattern[HARDEST];
    int count = rng_between(growth->rng, 3, HARDEST);
    for (int i = 0; i < count; i++)
        pattern[i] = place_peg(growth, 1);
    grow(growth, 3 * difficulty + rng_between(growth->rng, 0, 4));
    for (int i = 0; i < count; i++)
        mark(growth->sketch, pattern[i], "pP");
}

static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    enum { GOAL, PATTERN, SWEEP };
    struct growth growth = {sketch, rng};
    bool varied = difficulty >= FIRST_VARIED_DIFFICULTY;
    int ending = varied ? rng_between(rng, GOAL, SWEEP) : GOAL;
    board_set_ways(&growth.board, varied && rng_chance(rng, ending == GOAL ? 80 : 35));
    if (growth.board.triangular)
        lay_staggered_board(sketch, rng_chance(rng, 35));
    else
        lay_board(sketch, rng_chance(rng, 35));
    if (ending == PATTERN)
        grow_from_pattern(&growth, difficulty);
    else
        grow_from_goal(&growth, difficulty, ending == SWEEP);
}

static void outline(struct sketch *sketch)
{
    lay_board(sketch, false);
    sketch_fill(sketch, 1, 3, 2, 1, 'o');
    sketch_put(sketch, 3, 3, '*');
}

const struct generator pegs_generator = {.outline = outline,
                                         .draft = draft,
                                         .positions = 30000,
                                         .total = 200000,
                                         .thresholds = {15, 28, 36, 41, 48, 70}};
