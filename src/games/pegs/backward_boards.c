/*
 * The families that are made from their ending, by jumps backward. Each such jump adds a peg, so
 * every draft can be won. While a board is made, VISITED marks the empty holes that those jumps
 * have used, and which it must therefore keep.
 */
#include <string.h>

#include "base/array.h"
#include "games/pegs/families.h"
#include "games/pegs/outlines.h"

#define VISITED ','
#define EMPTY ".,"

/* The arrangements of which the closest is kept, and the tries for each peg. */
enum { ARRANGEMENTS = 12, TRIES_PER_PEG = 8 };

static bool is_empty(const struct board_sketch *sketch, struct hole hole)
{
    return strchr(EMPTY, board_sketch_at(sketch, hole)) != NULL;
}

/* Jumps `*peg` backward in a random direction, and moves `*peg` with it. Returns false if none. */
static bool jump_back(struct board_sketch *sketch, struct rng *rng, struct hole *peg)
{
    struct hole start = *peg;
    int chosen = 0;
    int count = 0;
    for (int direction = 0; direction < board_sketch_directions(sketch); direction++) {
        if (is_empty(sketch, board_sketch_along(sketch, start, direction, 1)) &&
            is_empty(sketch, board_sketch_along(sketch, start, direction, 2)) &&
            rng_between(rng, 1, ++count) == 1)
            chosen = direction;
    }
    if (count == 0)
        return false;
    *peg = board_sketch_along(sketch, start, chosen, 2);
    board_sketch_put(sketch, start, VISITED);
    board_sketch_put(sketch, board_sketch_along(sketch, start, chosen, 1), 'o');
    board_sketch_put(sketch, *peg, 'o');
    return true;
}

/* Makes up to `length` jumps backward with one peg. Returns how many it made. */
static int move_back(struct board_sketch *sketch, struct rng *rng, struct hole peg, int length)
{
    int made = 0;
    while (made < length && jump_back(sketch, rng, &peg))
        made++;
    return made;
}

/* Adds up to `count` pegs, in backward moves of at most `longest` jumps. */
static void add_pegs(struct board_sketch *sketch, struct rng *rng, int count, int longest)
{
    for (int tries = count * TRIES_PER_PEG; tries > 0 && count > 0; tries--)
        count -=
            move_back(sketch, rng, board_sketch_pick(sketch, rng, "o"), min_int(count, longest));
}

/* Returns twice the number of pairs of pegs that are neighbours. */
static int closeness(const struct board_sketch *sketch)
{
    int sum = 0;
    for (struct hole hole = {0, 0}; hole.row < BOARD_SKETCH_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_SKETCH_COLUMNS; hole.column++) {
            if (board_sketch_at(sketch, hole) == 'o')
                sum += board_sketch_neighbours(sketch, hole, "o");
        }
    }
    return sum;
}

/* Adds up to `count` pegs that stand close together. Scattered pegs give their jumps away. */
static void add_close_pegs(struct board_sketch *sketch, struct rng *rng, int count)
{
    struct board_sketch start = *sketch;
    for (int i = 0; i < ARRANGEMENTS; i++) {
        struct board_sketch tried = start;
        add_pegs(&tried, rng, count, 1);
        if (i == 0 || closeness(&tried) > closeness(sketch))
            *sketch = tried;
    }
}

void pegs_build_chains(struct map_builder *builder, struct rng *rng, int difficulty)
{
    bool triangular = rng_chance(rng, 35);
    struct board_sketch sketch =
        outline_of_size(triangular ? outline_comb : outline_tablet, rng, 30, 56);
    struct hole goal = board_sketch_pick(&sketch, rng, ".");
    int pegs = 5 + 4 * difficulty + rng_between(rng, 0, 2);
    board_sketch_put(&sketch, goal, 'o');
    add_pegs(&sketch, rng, pegs, 3 + difficulty);
    board_sketch_replace(&sketch, '.', '#');
    board_sketch_replace(&sketch, VISITED, '.');
    board_sketch_mark(&sketch, goal, "*@");
    board_sketch_write(&sketch, 0, builder);
}

/* Marks as the pattern, on `sketch`, the holes that have pegs on `ending`. */
static void mark_pattern(struct board_sketch *sketch, const struct board_sketch *ending)
{
    for (struct hole hole = {0, 0}; hole.row < BOARD_SKETCH_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_SKETCH_COLUMNS; hole.column++) {
            if (board_sketch_at(ending, hole) == 'o')
                board_sketch_mark(sketch, hole, "pP");
        }
    }
}

/* Returns one of the kinds of outline that have room for jumps in every direction. */
static outline_function *random_outline(struct rng *rng)
{
    static outline_function *const outlines[] = {outline_comb, outline_tablet, outline_tablet,
                                                 outline_blocks, outline_ring};
    return outlines[rng_between(rng, 0, (int)COUNT_OF(outlines) - 1)];
}

void pegs_build_pattern(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int stars = 1 + difficulty + rng_between(rng, 0, 1);
    int jumps = 3 + 5 * difficulty / 2 + rng_between(rng, 0, 2);
    outline_function *draw = random_outline(rng);
    struct board_sketch ending =
        outline_of_size(draw, rng, 12 + 3 * difficulty, 20 + 3 * difficulty);
    while (board_sketch_count(&ending, "o") < stars)
        board_sketch_put_twins(&ending, board_sketch_pick(&ending, rng, "."), 'o');
    struct board_sketch sketch = ending;
    add_close_pegs(&sketch, rng, jumps);
    board_sketch_replace(&sketch, VISITED, '.');
    mark_pattern(&sketch, &ending);
    board_sketch_write(&sketch, 0, builder);
}

/* Takes off the board the holes that no backward jump has used, and that are beside no peg. */
static void trim_far_holes(struct board_sketch *sketch)
{
    for (struct hole hole = {0, 0}; hole.row < BOARD_SKETCH_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_SKETCH_COLUMNS; hole.column++) {
            if (board_sketch_at(sketch, hole) == '.' &&
                board_sketch_neighbours(sketch, hole, "o") == 0)
                board_sketch_put(sketch, hole, '#');
        }
    }
}

void pegs_build_sweep(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct board_sketch ending;
    struct board_sketch sketch;
    struct hole goal;
    outline_function *draw = random_outline(rng);
    int sweep = 2 + difficulty + rng_between(rng, 0, 2);
    do {
        ending = outline_of_size(draw, rng, 18 + 2 * difficulty, 26 + 2 * difficulty);
        if (difficulty == HARDEST && rng_chance(rng, 50))
            board_sketch_put_twins(&ending, board_sketch_pick(&ending, rng, "."), 'o');
        goal = board_sketch_pick(&ending, rng, ".");
        board_sketch_put(&ending, goal, 'o');
        sketch = ending;
    } while (move_back(&sketch, rng, goal, sweep) < sweep);
    add_close_pegs(&sketch, rng, 2 * difficulty + rng_between(rng, 0, 2));
    trim_far_holes(&sketch);
    board_sketch_replace(&sketch, VISITED, '.');
    if (board_sketch_count(&ending, "o") > 1)
        mark_pattern(&sketch, &ending);
    else
        board_sketch_mark(&sketch, goal, "*@");
    board_sketch_write(&sketch, sweep, builder);
}
