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
    struct map_builder *map;
    struct rng *rng;
    struct board board; /* only its shape and directions are set */
};

static char cell_at(const struct map_builder *map, struct hole hole)
{
    bool inside =
        hole.column >= 0 && hole.column < map->columns && hole.row >= 0 && hole.row < map->rows;
    return (char)(inside ? map->cells[hole.row][hole.column] : '#');
}

static struct hole random_hole(struct board_builder *builder, int margin)
{
    int column = rng_between(builder->rng, margin, builder->map->columns - 1 - margin);
    return (struct hole){column,
                         rng_between(builder->rng, margin, builder->map->rows - 1 - margin)};
}

/* Lays out the standard cross with no pegs. The French board also has the four inner corners. */
static void lay_board(struct map_builder *map, bool french)
{
    map_builder_start(map, BOARD_ROWS, BOARD_ROWS, '#');
    map_builder_fill(map, 2, 0, 3, BOARD_ROWS, '.');
    map_builder_fill(map, 0, 2, BOARD_ROWS, 3, '.');
    if (french)
        map_builder_fill(map, 1, 1, BOARD_ROWS - 2, BOARD_ROWS - 2, '.');
}

/* Lays out a triangle with no pegs, or a hexagon of the same height. */
static void lay_staggered_board(struct map_builder *map, bool hexagon)
{
    map_builder_start(map, 2 * BOARD_ROWS - 1, BOARD_ROWS, '#');
    text_append(map->settings, sizeof map->settings, "triangular: 1\n");
    for (int row = 0; row < BOARD_ROWS; row++) {
        int indent = hexagon ? abs(row - BOARD_ROWS / 2) : BOARD_ROWS - 1 - row;
        for (int column = indent; column < map->columns - indent; column += 2)
            map_builder_put(map, column, row, '.');
    }
}

/*
 * Tries a backward jump from `*peg` in a random direction, and moves `*peg` with the peg. Returns
 * whether the jump was possible.
 */
static bool jump_back(struct board_builder *builder, struct hole *peg)
{
    struct map_builder *map = builder->map;
    int direction = rng_between(builder->rng, 0, builder->board.direction_count - 1);
    struct hole over = hole_along(&builder->board, *peg, direction, 1);
    struct hole from = hole_along(&builder->board, *peg, direction, 2);
    if (cell_at(map, *peg) != 'o' || cell_at(map, over) != '.' || cell_at(map, from) != '.')
        return false;
    map_builder_put(map, peg->column, peg->row, '.');
    map_builder_put(map, over.column, over.row, 'o');
    map_builder_put(map, from.column, from.row, 'o');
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
    text_append(builder->map->settings, sizeof builder->map->settings, "sweep: %d\n", length);
    return length;
}

/* Puts a peg in a random empty hole at least `margin` cells from the edge, and returns the hole. */
static struct hole place_peg(struct board_builder *builder, int margin)
{
    struct hole hole = random_hole(builder, margin);
    while (cell_at(builder->map, hole) != '.')
        hole = random_hole(builder, margin);
    map_builder_put(builder->map, hole.column, hole.row, 'o');
    return hole;
}

/* Marks a hole as a target: with `symbols[0]` if it is empty, and `symbols[1]` if it has a peg. */
static void mark_target(struct map_builder *map, struct hole hole, const char *symbols)
{
    map_builder_put(map, hole.column, hole.row, symbols[cell_at(map, hole) == 'o']);
}

static void build_from_goal(struct board_builder *builder, int difficulty, bool with_sweep)
{
    struct hole goal = place_peg(builder, with_sweep ? 1 : 2);
    int missing = 4 * difficulty + rng_between(builder->rng, 0, 4);
    if (with_sweep)
        missing = 2 * missing / 3 -
                  add_sweep(builder, goal, difficulty + rng_between(builder->rng, 0, 2));
    add_pegs(builder, missing);
    mark_target(builder->map, goal, "*@");
}

static void build_from_pattern(struct board_builder *builder, int difficulty)
{
    struct hole pattern[HARDEST];
    int count = rng_between(builder->rng, 3, HARDEST);
    for (int i = 0; i < count; i++)
        pattern[i] = place_peg(builder, 1);
    add_pegs(builder, 3 * difficulty + rng_between(builder->rng, 0, 4));
    for (int i = 0; i < count; i++)
        mark_target(builder->map, pattern[i], "pP");
}

/* Lays out a random level. */
static void build_random(struct map_builder *map, struct rng *rng, int difficulty)
{
    enum { GOAL, PATTERN, SWEEP };
    struct board_builder builder = {map, rng};
    bool varied = difficulty >= FIRST_VARIED_DIFFICULTY;
    int ending = varied ? rng_between(rng, GOAL, SWEEP) : GOAL;
    board_set_directions(&builder.board, varied && rng_chance(rng, ending == GOAL ? 80 : 35));
    if (builder.board.triangular)
        lay_staggered_board(map, rng_chance(rng, 35));
    else
        lay_board(map, rng_chance(rng, 35));
    if (ending == PATTERN)
        build_from_pattern(&builder, difficulty);
    else
        build_from_goal(&builder, difficulty, ending == SWEEP);
}

/* Lays out the simple level from which the editor starts. */
static void build_starter(struct map_builder *map)
{
    lay_board(map, false);
    map_builder_fill(map, 1, 3, 2, 1, 'o');
    map_builder_put(map, 3, 3, '*');
}

static const struct family families[] = {
    {.id = "mixed",
     .titles = (const char *const[]){N_("Untitled"), NULL},
     .hint = "",
     .easiest = 1,
     .hardest = HARDEST,
     .build = build_random},
    {0},
};

const struct generator pegs_generator = {.build_starter = build_starter,
                                         .families = families,
                                         .candidate_positions = 30000,
                                         .total_positions = 200000,
                                         .thresholds = {15, 28, 36, 41, 48, 70}};
