/*
 * Makes random peg solitaire levels. It starts from a won position and makes jumps backward, each
 * of which adds a peg, so every level can be won.
 */
#include <stdlib.h>

#include "games/pegs/rules.h"
#include "search/generator.h"

/*
 * The height of every board, the most random jumps to try, and the lowest difficulty that has
 * triangular boards, patterns and sweeps.
 */
enum { BOARD_ROWS = 7, TRIES = 2000, FIRST_VARIED_DIFFICULTY = 4 };

/* A level to which pegs are being added. */
struct board_builder {
    struct sketch *sketch;
    struct rng *rng;
    struct board board; /* only its shape and directions are set */
};

static char cell_at(const struct sketch *sketch, struct hole hole)
{
    bool inside = hole.column >= 0 && hole.column < sketch->columns && hole.row >= 0 &&
                  hole.row < sketch->rows;
    return (char)(inside ? sketch->cells[hole.row][hole.column] : '#');
}

static struct hole random_hole(struct board_builder *builder, int margin)
{
    int column = rng_between(builder->rng, margin, builder->sketch->columns - 1 - margin);
    return (struct hole){column,
                         rng_between(builder->rng, margin, builder->sketch->rows - 1 - margin)};
}

/* Lays out the standard cross with no pegs. The French board also has the four inner corners. */
static void lay_board(struct sketch *sketch, bool french)
{
    sketch_start(sketch, BOARD_ROWS, BOARD_ROWS, '#');
    sketch_fill(sketch, 2, 0, 3, BOARD_ROWS, '.');
    sketch_fill(sketch, 0, 2, BOARD_ROWS, 3, '.');
    if (french)
        sketch_fill(sketch, 1, 1, BOARD_ROWS - 2, BOARD_ROWS - 2, '.');
}

/* Lays out a triangle with no pegs, or a hexagon of the same height. */
static void lay_staggered_board(struct sketch *sketch, bool hexagon)
{
    sketch_start(sketch, 2 * BOARD_ROWS - 1, BOARD_ROWS, '#');
    text_append(sketch->settings, sizeof sketch->settings, "triangular: 1\n");
    for (int row = 0; row < BOARD_ROWS; row++) {
        int indent = hexagon ? abs(row - BOARD_ROWS / 2) : BOARD_ROWS - 1 - row;
        for (int column = indent; column < sketch->columns - indent; column += 2)
            sketch_put(sketch, column, row, '.');
    }
}

/*
 * Tries a backward jump from `*peg` in a random direction, and moves `*peg` with the peg. Returns
 * whether the jump was possible.
 */
static bool jump_back(struct board_builder *builder, struct hole *peg)
{
    struct sketch *sketch = builder->sketch;
    int direction = rng_between(builder->rng, 0, builder->board.way_count - 1);
    struct hole over = hole_along(&builder->board, *peg, direction, 1);
    struct hole from = hole_along(&builder->board, *peg, direction, 2);
    if (cell_at(sketch, *peg) != 'o' || cell_at(sketch, over) != '.' ||
        cell_at(sketch, from) != '.')
        return false;
    sketch_put(sketch, peg->column, peg->row, '.');
    sketch_put(sketch, over.column, over.row, 'o');
    sketch_put(sketch, from.column, from.row, 'o');
    *peg = from;
    return true;
}

/* Adds up to `missing` pegs by random backward jumps. */
static void add_pegs(struct board_builder *builder, int missing)
{
    for (int i = 0; i < TRIES && missing > 0; i++) {
        struct hole peg = random_hole(builder, 0);
        missing -= jump_back(builder, &peg);
    }
}

/*
 * Makes up to `wanted` backward jumps with one peg, and writes their count as the level's sweep.
 * Returns that count, which is lower if the peg shuts itself in.
 */
static int add_sweep(struct board_builder *builder, struct hole peg, int wanted)
{
    int length = 0;
    for (int i = 0; i < TRIES && length < wanted; i++)
        length += jump_back(builder, &peg);
    text_append(builder->sketch->settings, sizeof builder->sketch->settings, "sweep: %d\n", length);
    return length;
}

/* Puts a peg in a random empty hole at least `margin` cells from the edge, and returns the hole. */
static struct hole place_peg(struct board_builder *builder, int margin)
{
    struct hole hole = random_hole(builder, margin);
    while (cell_at(builder->sketch, hole) != '.')
        hole = random_hole(builder, margin);
    sketch_put(builder->sketch, hole.column, hole.row, 'o');
    return hole;
}

/* Marks a hole as a target: with `symbols[0]` if it is empty, and `symbols[1]` if it has a peg. */
static void mark_target(struct sketch *sketch, struct hole hole, const char *symbols)
{
    sketch_put(sketch, hole.column, hole.row, symbols[cell_at(sketch, hole) == 'o']);
}

static void build_from_goal(struct board_builder *builder, int difficulty, bool with_sweep)
{
    struct hole goal = place_peg(builder, with_sweep ? 1 : 2);
    int missing = 4 * difficulty + rng_between(builder->rng, 0, 4);
    if (with_sweep)
        missing = 2 * missing / 3 -
                  add_sweep(builder, goal, difficulty + rng_between(builder->rng, 0, 2));
    add_pegs(builder, missing);
    mark_target(builder->sketch, goal, "*@");
}

static void build_from_pattern(struct board_builder *builder, int difficulty)
{
    struct hole pattern[HARDEST];
    int count = rng_between(builder->rng, 3, HARDEST);
    for (int i = 0; i < count; i++)
        pattern[i] = place_peg(builder, 1);
    add_pegs(builder, 3 * difficulty + rng_between(builder->rng, 0, 4));
    for (int i = 0; i < count; i++)
        mark_target(builder->sketch, pattern[i], "pP");
}

/* Lays out a random level. */
static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    enum { GOAL, PATTERN, SWEEP };
    struct board_builder builder = {sketch, rng};
    bool varied = difficulty >= FIRST_VARIED_DIFFICULTY;
    int ending = varied ? rng_between(rng, GOAL, SWEEP) : GOAL;
    board_set_directions(&builder.board, varied && rng_chance(rng, ending == GOAL ? 80 : 35));
    if (builder.board.triangular)
        lay_staggered_board(sketch, rng_chance(rng, 35));
    else
        lay_board(sketch, rng_chance(rng, 35));
    if (ending == PATTERN)
        build_from_pattern(&builder, difficulty);
    else
        build_from_goal(&builder, difficulty, ending == SWEEP);
}

/* Lays out the simple level from which the editor starts. */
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
