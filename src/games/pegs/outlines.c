#include "games/pegs/outlines.h"

#include <stdlib.h>

/* An outline of blocks with fewer corners than this is hardly more than a rectangle. */
enum { FEWEST_CORNERS = 8 };

/* The most holes across and down that a terminal of 80 by 24 shows with large pegs. */
enum { MOST_COLUMNS = 8, MOST_ROWS = 7 };

/* Draws a rectangle of square holes from its top left corner, and its twin. */
static void draw_block(struct board_sketch *sketch, struct hole corner, int columns, int rows)
{
    for (int row = corner.row; row < corner.row + rows; row++) {
        for (int column = corner.column; column < corner.column + columns; column++)
            board_sketch_put_twins(sketch, (struct hole){column, row}, '.');
    }
}

/*
 * Draws the staggered holes in `rows` rows from row 1 that lie between a left and a right corner,
 * and their twins. The sides slope inward above and below each corner.
 */
static void draw_polygon(struct board_sketch *sketch, int rows, struct hole left, struct hole right)
{
    for (int row = 1; row <= rows; row++) {
        for (int column = left.column + abs(row - left.row);
             column <= right.column - abs(row - right.row); column += 2)
            board_sketch_put_twins(sketch, (struct hole){column, row}, '.');
    }
}

/* Returns a corner for the left of a polygon, in one of its rows. */
static struct hole left_corner(struct rng *rng, int rows)
{
    int row = rng_between(rng, 1, rows);
    return (struct hole){2 + row % 2, row};
}

struct board_sketch outline_cross(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(false);
    int kind = rng_between(rng, 0, 2);
    sketch.twin_sum = (struct hole){2 * CROSS_MIDDLE.column, 2 * CROSS_MIDDLE.row};
    sketch.is_turned = rng_chance(rng, 40);
    int arm = kind == 0 ? 1 : 3;
    draw_block(&sketch, (struct hole){CROSS_MIDDLE.column - arm / 2, 1}, arm, 7);
    draw_block(&sketch, (struct hole){1, CROSS_MIDDLE.row - arm / 2}, 7, arm);
    draw_block(&sketch, (struct hole){3, 2}, 3, 5);
    draw_block(&sketch, (struct hole){2, 3}, 5, 3);
    if (kind == 2)
        draw_block(&sketch, (struct hole){2, 2}, 5, 5);
    return sketch;
}

static struct board_sketch random_blocks(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(false);
    sketch.twin_sum = (struct hole){rng_between(rng, 8, 9), 8};
    sketch.is_turned = rng_chance(rng, 45);
    draw_block(&sketch, (struct hole){3, 3}, 2, 3);
    for (int blocks = rng_between(rng, 2, 3); blocks > 0; blocks--) {
        struct hole corner = board_sketch_pick(&sketch, rng, ".");
        int columns = rng_between(rng, 2, 3);
        int rows = rng_between(rng, 2, 3);
        corner.column -= rng_between(rng, 0, columns - 1);
        corner.row -= rng_between(rng, 0, rows - 1);
        draw_block(&sketch, corner, columns, rows);
    }
    return sketch;
}

static int count_corners(const struct board_sketch *sketch)
{
    int count = 0;
    for (struct hole hole = {0, 0}; hole.row < BOARD_SKETCH_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_SKETCH_COLUMNS; hole.column++)
            count += board_sketch_at(sketch, hole) == '.' &&
                     board_sketch_neighbours(sketch, hole, ".") == 2;
    }
    return count;
}

struct board_sketch outline_blocks(struct rng *rng)
{
    for (;;) {
        struct board_sketch sketch = random_blocks(rng);
        if (count_corners(&sketch) >= FEWEST_CORNERS)
            return sketch;
    }
}

struct board_sketch outline_tablet(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(false);
    int columns = rng_between(rng, 5, 8);
    int rows = rng_between(rng, 4, 7);
    sketch.twin_sum = (struct hole){columns - 1, rows - 1};
    sketch.is_turned = rng_chance(rng, 40);
    draw_block(&sketch, (struct hole){0, 0}, columns, rows);
    if (rng_chance(rng, 70)) {
        board_sketch_put_twins(&sketch, (struct hole){0, 0}, '#');
        board_sketch_put_twins(&sketch, (struct hole){0, rows - 1}, '#');
    }
    return sketch;
}

/* Adds a hole beyond a straight side, and its twin, if a few random tries find a place. */
static void add_points(struct board_sketch *sketch, struct rng *rng)
{
    for (int tries = 0; tries < MAX_JUMP_DIRECTIONS; tries++) {
        struct hole hole = board_sketch_pick(sketch, rng, ".");
        hole = board_sketch_along(sketch, hole, rng_between(rng, 0, MAX_JUMP_DIRECTIONS - 1), 1);
        if (board_sketch_at(sketch, hole) == '#' &&
            board_sketch_neighbours(sketch, hole, ".") == 2) {
            board_sketch_put_twins(sketch, hole, '.');
            return;
        }
    }
}

/* Returns a convex board of staggered holes. */
static struct board_sketch convex_comb(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(true);
    int rows = rng_between(rng, 3, 7);
    struct hole left = left_corner(rng, rows);
    sketch.is_turned = rng_chance(rng, 35);
    struct hole right = {0, sketch.is_turned ? rows + 1 - left.row : left.row};
    right.column = left.column + 2 * rng_between(rng, 2, 6) + abs(right.row - left.row) % 2;
    sketch.twin_sum = (struct hole){left.column + right.column, rows + 1};
    draw_polygon(&sketch, rows, left, right);
    return sketch;
}

struct board_sketch outline_comb(struct rng *rng)
{
    struct board_sketch sketch = convex_comb(rng);
    for (int points = rng_between(rng, -1, 3); points > 0; points--)
        add_points(&sketch, rng);
    return sketch;
}

struct board_sketch outline_bridge(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(false);
    int columns = rng_between(rng, 2, 4);
    int rows = rng_between(rng, 4, 5);
    int span = rng_between(rng, 1, 2);
    sketch.twin_sum = (struct hole){2 * columns + span - 1, 7};
    sketch.is_turned = rng_chance(rng, 50);
    draw_block(&sketch, (struct hole){0, rng_between(rng, 5 - rows, 3)}, columns, rows);
    draw_block(&sketch, (struct hole){columns, 3}, span, 2);
    return sketch;
}

struct board_sketch outline_wings(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(true);
    struct hole waist = {9, 3};
    struct hole left = {0, rng_between(rng, 2, 4)};
    left.column = 2 * rng_between(rng, 0, 2) + left.row % 2;
    sketch.twin_sum = (struct hole){2 * waist.column, 2 * waist.row};
    sketch.is_turned = rng_chance(rng, 50);
    draw_polygon(&sketch, 2 * waist.row - 1, left, waist);
    return sketch;
}

struct board_sketch outline_hourglass(struct rng *rng)
{
    struct board_sketch sketch = board_sketch_blank(true);
    int width = rng_between(rng, 2, 3);
    int above = rng_between(rng, 2, 3);
    int below = rng_between(rng, 2, 3);
    struct hole waist = {6, 4};
    sketch.twin_sum.column = 2 * (waist.column + width - 1);
    for (int row = waist.row - above; row <= waist.row + below; row++) {
        int distance = abs(row - waist.row);
        /* A bulb of three rows may close again at its end. */
        int spread = distance == 3 && rng_chance(rng, 60) ? 1 : distance;
        for (int i = 0; i < width + spread; i++)
            board_sketch_put(&sketch, (struct hole){waist.column - spread + 2 * i, row}, '.');
    }
    return sketch;
}

static bool is_surrounded(const struct board_sketch *sketch, struct hole hole)
{
    return board_sketch_neighbours(sketch, hole, ".") == board_sketch_directions(sketch);
}

struct board_sketch outline_ring(struct rng *rng)
{
    for (;;) {
        struct board_sketch sketch = rng_chance(rng, 50) ? convex_comb(rng) : outline_tablet(rng);
        struct hole gap = board_sketch_pick(&sketch, rng, ".");
        bool is_deep = abs(2 * gap.column - sketch.twin_sum.column) <= 1 + sketch.triangular &&
                       abs(2 * gap.row - sketch.twin_sum.row) <= 1;
        if (is_deep && is_surrounded(&sketch, gap)) {
            board_sketch_put_twins(&sketch, gap, '#');
            return sketch;
        }
    }
}

static bool fits_small_terminal(const struct board_sketch *sketch)
{
    struct hole first;
    struct hole last;
    board_sketch_bounds(sketch, &first, &last);
    int columns = last.column - first.column + 1;
    return last.row - first.row < MOST_ROWS &&
           columns <= (sketch->triangular ? 2 * MOST_COLUMNS - 1 : MOST_COLUMNS);
}

struct board_sketch outline_of_size(outline_function *draw, struct rng *rng, int fewest, int most)
{
    for (;;) {
        struct board_sketch sketch = draw(rng);
        int holes = board_sketch_count(&sketch, ".");
        if (holes >= fewest && holes <= most && fits_small_terminal(&sketch))
            return sketch;
    }
}
