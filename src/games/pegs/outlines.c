#include "games/pegs/outlines.h"

#include <stdlib.h>

/* An outline of blocks with fewer corners than this is hardly more than a rectangle. */
enum { FEWEST_CORNERS = 8 };

/* How many holes are tried as the place for a window. */
enum { WINDOW_TRIES = 6 };

/* Returns a grid without a hole, whose twins are mirror images or else half a turn apart. */
static struct board_grid symmetrical_grid(bool triangular, struct hole twin_sum, struct rng *rng)
{
    struct board_grid grid = board_grid_blank(triangular);
    grid.twin_sum = twin_sum;
    grid.is_turned = rng_chance(rng, 40);
    return grid;
}

/* Draws a rectangle of square holes from its top left corner, and its twin. */
static void draw_block(struct board_grid *grid, struct hole corner, int columns, int rows)
{
    for (int row = corner.row; row < corner.row + rows; row++) {
        for (int column = corner.column; column < corner.column + columns; column++)
            board_grid_put_twins(grid, (struct hole){column, row}, '.');
    }
}

/*
 * Draws the staggered holes in `rows` rows from row 1 that lie between a left and a right corner,
 * and their twins. The sides slope inward above and below each corner.
 */
static void draw_polygon(struct board_grid *grid, int rows, struct hole left, struct hole right)
{
    for (int row = 1; row <= rows; row++) {
        for (int column = left.column + abs(row - left.row);
             column <= right.column - abs(row - right.row); column += 2)
            board_grid_put_twins(grid, (struct hole){column, row}, '.');
    }
}

/* Returns a corner for the left of a polygon, in one of its rows. */
static struct hole left_corner(struct rng *rng, int rows)
{
    int row = rng_between(rng, 1, rows);
    return (struct hole){2 + row % 2, row};
}

/* Returns a cross of seven holes by seven, whose arms are `arm` holes wide at their ends. */
static struct board_grid cross(struct rng *rng, int arm)
{
    struct board_grid grid =
        symmetrical_grid(false, (struct hole){2 * CROSS_MIDDLE.column, 2 * CROSS_MIDDLE.row}, rng);
    draw_block(&grid, (struct hole){CROSS_MIDDLE.column - arm / 2, 1}, arm, 7);
    draw_block(&grid, (struct hole){1, CROSS_MIDDLE.row - arm / 2}, 7, arm);
    draw_block(&grid, (struct hole){3, 2}, 3, 5);
    draw_block(&grid, (struct hole){2, 3}, 5, 3);
    return grid;
}

struct board_grid outline_diamond(struct rng *rng)
{
    return cross(rng, 1);
}

struct board_grid outline_english(struct rng *rng)
{
    return cross(rng, 3);
}

struct board_grid outline_french(struct rng *rng)
{
    struct board_grid grid = outline_english(rng);
    draw_block(&grid, (struct hole){2, 2}, 5, 5);
    return grid;
}

static struct board_grid random_blocks(struct rng *rng)
{
    struct hole twin_sum = {rng_between(rng, 8, 9), 8};
    struct board_grid grid = symmetrical_grid(false, twin_sum, rng);
    draw_block(&grid, (struct hole){3, 3}, 2, 3);
    for (int blocks = rng_between(rng, 2, 3); blocks > 0; blocks--) {
        struct hole corner = board_grid_pick(&grid, rng, ".");
        int columns = rng_between(rng, 2, 3);
        int rows = rng_between(rng, 2, 3);
        corner.column -= rng_between(rng, 0, columns - 1);
        corner.row -= rng_between(rng, 0, rows - 1);
        draw_block(&grid, corner, columns, rows);
    }
    return grid;
}

static int count_corners(const struct board_grid *grid)
{
    int count = 0;
    for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++)
            count +=
                board_grid_at(grid, hole) == '.' && board_grid_neighbours(grid, hole, ".") == 2;
    }
    return count;
}

struct board_grid outline_blocks(struct rng *rng)
{
    for (;;) {
        struct board_grid grid = random_blocks(rng);
        if (count_corners(&grid) >= FEWEST_CORNERS)
            return grid;
    }
}

struct board_grid outline_rectangle(struct rng *rng)
{
    int columns = rng_between(rng, 5, 8);
    int rows = rng_between(rng, 4, 7);
    struct board_grid grid = symmetrical_grid(false, (struct hole){columns - 1, rows - 1}, rng);
    draw_block(&grid, (struct hole){0, 0}, columns, rows);
    if (rng_chance(rng, 70)) {
        board_grid_put_twins(&grid, (struct hole){0, 0}, '#');
        board_grid_put_twins(&grid, (struct hole){0, rows - 1}, '#');
    }
    return grid;
}

/* Adds a hole that has two neighbours, and its twin, if a few random tries find a place. */
static void add_points(struct board_grid *grid, struct rng *rng)
{
    for (int tries = 0; tries < MAX_JUMP_DIRECTIONS; tries++) {
        struct hole hole = board_grid_pick(grid, rng, ".");
        hole =
            board_grid_along(grid, hole, rng_between(rng, 0, board_grid_directions(grid) - 1), 1);
        if (board_grid_at(grid, hole) == '#' && board_grid_neighbours(grid, hole, ".") == 2) {
            board_grid_put_twins(grid, hole, '.');
            return;
        }
    }
}

/* Returns a board with a few holes added or corners cut off, so that one shape has variants. */
static struct board_grid with_varied_edge(struct board_grid grid, struct rng *rng)
{
    for (int tries = rng_between(rng, 0, 4); tries > 0; tries--) {
        struct hole hole = board_grid_pick(&grid, rng, ".");
        if (board_grid_neighbours(&grid, hole, ".") == 2)
            board_grid_put_twins(&grid, hole, '#');
    }
    for (int points = rng_between(rng, 0, 2); points > 0; points--)
        add_points(&grid, rng);
    return grid;
}

/* Returns a convex board of staggered holes. */
static struct board_grid convex_polygon(struct rng *rng)
{
    struct board_grid grid = board_grid_blank(true);
    int rows = rng_between(rng, 3, 7);
    struct hole left = left_corner(rng, rows);
    grid.is_turned = rng_chance(rng, 35);
    struct hole right = {0, grid.is_turned ? rows + 1 - left.row : left.row};
    right.column = left.column + 2 * rng_between(rng, 2, 6) + abs(right.row - left.row) % 2;
    grid.twin_sum = (struct hole){left.column + right.column, rows + 1};
    draw_polygon(&grid, rows, left, right);
    return grid;
}

struct board_grid outline_polygon(struct rng *rng)
{
    struct board_grid grid = convex_polygon(rng);
    for (int points = rng_between(rng, -1, 3); points > 0; points--)
        add_points(&grid, rng);
    return grid;
}

/* Returns an outline_polygon that is much wider than it is high, or one that is not. */
static struct board_grid polygon_of_form(struct rng *rng, bool is_long)
{
    for (;;) {
        struct board_grid grid = outline_polygon(rng);
        struct hole first;
        struct hole last;
        board_grid_bounds(&grid, &first, &last);
        if ((2 * (last.column - first.column) > 5 * (last.row - first.row)) == is_long)
            return grid;
    }
}

struct board_grid outline_long_polygon(struct rng *rng)
{
    return polygon_of_form(rng, true);
}

struct board_grid outline_tall_polygon(struct rng *rng)
{
    return polygon_of_form(rng, false);
}

struct board_grid outline_bridge(struct rng *rng)
{
    int columns = rng_between(rng, 3, 4);
    int rows = rng_between(rng, 3, 5);
    int span = rng_between(rng, 1, 2);
    struct board_grid grid = symmetrical_grid(false, (struct hole){2 * columns + span - 1, 7}, rng);
    draw_block(&grid, (struct hole){0, rng_between(rng, 5 - rows, 3)}, columns, rows);
    draw_block(&grid, (struct hole){columns, 3}, span, 2);
    return with_varied_edge(grid, rng);
}

struct board_grid outline_wings(struct rng *rng)
{
    struct hole waist = {9, 3};
    struct hole left = {0, rng_between(rng, 2, 4)};
    left.column = 2 * rng_between(rng, 0, 2) + left.row % 2;
    struct board_grid grid =
        symmetrical_grid(true, (struct hole){2 * waist.column, 2 * waist.row}, rng);
    draw_polygon(&grid, 2 * waist.row - 1, left, waist);
    return grid;
}

/*
 * Returns a board that is its own mirror image, from the number of holes in each of its rows. Rows
 * of staggered holes must be odd and even by turns, and square rows all one or the other.
 */
static struct board_grid stack_rows(bool triangular, const int *widths, int rows)
{
    struct board_grid grid = board_grid_blank(triangular);
    int step = triangular ? 2 : 1;
    grid.twin_sum.column = step * (7 + widths[0] % 2);
    for (int row = 0; row < rows; row++) {
        int first = (grid.twin_sum.column - step * (widths[row] - 1)) / 2;
        for (int i = 0; i < widths[row]; i++)
            board_grid_put(&grid, (struct hole){first + step * i, row}, '.');
    }
    return grid;
}

struct board_grid outline_hourglass(struct rng *rng)
{
    int widths[BOARD_GRID_ROWS];
    int neck = rng_between(rng, 2, 3);
    int above = rng_between(rng, 2, 3);
    int rows = above + 1 + rng_between(rng, 2, 3);
    for (int row = 0; row < rows; row++) {
        int distance = abs(row - above);
        /* A bulb of three rows may close again at its end. */
        widths[row] = neck + (distance == 3 && rng_chance(rng, 60) ? 1 : distance);
    }
    return with_varied_edge(stack_rows(true, widths, rows), rng);
}

struct board_grid outline_spire(struct rng *rng)
{
    int widths[BOARD_GRID_ROWS] = {rng_between(rng, 1, 3)};
    int rows = rng_between(rng, 4, 7);
    for (int row = 1; row < rows; row++) {
        /* It widens toward its foot, but may draw in again, above all at the very end. */
        bool narrows = row > 2 && widths[row - 1] > 3 && rng_chance(rng, row == rows - 1 ? 50 : 15);
        int widening = rng_between(rng, widths[row - 1] < 2 && row > 1, row == 3 ? 2 : 1);
        widths[row] = widths[row - 1] + 2 * (narrows ? -1 : widening);
    }
    return stack_rows(false, widths, rows);
}

struct board_grid outline_chevron(struct rng *rng)
{
    struct board_grid grid = board_grid_blank(true);
    int middle = BOARD_GRID_COLUMNS / 2 - 1;
    int bottom = rng_between(rng, 5, 6);
    grid.twin_sum.column = 2 * middle;
    for (int row = rng_between(rng, 0, 3); row <= bottom; row++) {
        for (int i = 0; i < min_int(2, row + 1); i++)
            board_grid_put_twins(&grid, (struct hole){middle - row + 2 * i, row}, '.');
    }
    return with_varied_edge(grid, rng);
}

struct board_grid outline_steps(struct rng *rng)
{
    int columns = rng_between(rng, 5, 8);
    int rise = rng_between(rng, 1, 2);
    struct hole block = {rng_between(rng, 2, 3), 0};
    block.row = rng_between(rng, rise + 1, 4);
    struct board_grid grid = symmetrical_grid(false, (struct hole){columns - 1, 0}, rng);
    struct hole corner = {0, 0};
    for (; 2 * corner.column + block.column < columns; corner.column += block.column - 1)
        corner.row += rise;
    grid.twin_sum.row = 2 * corner.row + block.row - 1;
    for (corner = (struct hole){0, 0}; 2 * corner.column + block.column <= columns + 1;
         corner.row += rise) {
        draw_block(&grid, corner, block.column, block.row);
        corner.column += block.column - 1;
    }
    return with_varied_edge(grid, rng);
}

struct board_grid outline_bracket(struct rng *rng)
{
    int columns = rng_between(rng, 5, 8);
    int thickness = rng_between(rng, 2, 3);
    int reach = rng_between(rng, 2, 3);
    struct board_grid grid =
        symmetrical_grid(false, (struct hole){columns - 1, 2 * reach + thickness - 1}, rng);
    draw_block(&grid, (struct hole){0, reach}, columns, thickness);
    draw_block(&grid, (struct hole){0, 0}, 2, reach);
    return with_varied_edge(grid, rng);
}

/*
 * A staggered hole has three distances, one from each side of a triangle. They add up to the same
 * for every hole, and a third of a turn passes them round.
 */
void outline_put_thirds(struct board_grid *grid, struct hole hole, char symbol)
{
    int side = grid->twin_sum.column / 2;
    int from_left = (hole.column + hole.row - side) / 2;
    int distances[] = {side - hole.row, from_left, hole.row - from_left};
    for (int i = 0; i < 3; i++) {
        int row = side - distances[i];
        board_grid_put(grid, (struct hole){2 * distances[(i + 1) % 3] + side - row, row}, symbol);
    }
}

struct board_grid outline_trefoil(struct rng *rng)
{
    struct board_grid grid = board_grid_blank(true);
    int side = rng_between(rng, 4, BOARD_GRID_ROWS - 1);
    int cut = rng_between(rng, max_int(side - 6, 0), side / 3);
    grid.twin_sum.column = 2 * side;
    draw_polygon(&grid, side, (struct hole){0, side}, (struct hole){2 * side, side});
    outline_put_thirds(&grid, (struct hole){side, 0}, '.');
    for (int row = 0; row < cut; row++) {
        for (int column = side - row; column <= side + row; column += 2)
            outline_put_thirds(&grid, (struct hole){column, row}, '#');
    }
    return grid;
}

static bool is_surrounded(const struct board_grid *grid, struct hole hole)
{
    return board_grid_neighbours(grid, hole, ".") == board_grid_directions(grid);
}

/* Returns how far a place is from the centre of the board's symmetry, in half holes. */
static int distance_from_middle(const struct board_grid *grid, struct hole hole)
{
    return max_int(abs(2 * hole.column - grid->twin_sum.column) / (grid->triangular ? 2 : 1),
                   abs(2 * hole.row - grid->twin_sum.row));
}

/* Returns a board that `draw` has made, with a gap in its middle. */
static struct board_grid ring_of(outline_function *draw, struct rng *rng)
{
    for (;;) {
        struct board_grid whole = with_varied_edge(draw(rng), rng);
        struct board_grid grid = whole;
        int radius = rng_between(rng, 1, 2);
        bool is_closed = true;
        for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
            for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++) {
                if (board_grid_at(&whole, hole) == '.' &&
                    distance_from_middle(&whole, hole) <= radius) {
                    is_closed &= is_surrounded(&whole, hole);
                    board_grid_put(&grid, hole, '#');
                }
            }
        }
        if (is_closed)
            return grid;
    }
}

struct board_grid outline_square_ring(struct rng *rng)
{
    return ring_of(outline_rectangle, rng);
}

struct board_grid outline_staggered_ring(struct rng *rng)
{
    return ring_of(convex_polygon, rng);
}

/* Returns a board that `draw` has made, with small gaps in pairs. */
static struct board_grid windows_in(outline_function *draw, struct rng *rng)
{
    for (;;) {
        struct board_grid grid = draw(rng);
        int holes = board_grid_count(&grid, ".");
        for (int tries = 0; tries < WINDOW_TRIES; tries++) {
            struct hole gap = board_grid_pick(&grid, rng, ".");
            if (is_surrounded(&grid, gap) && distance_from_middle(&grid, gap) > 1 &&
                abs(2 * gap.column - grid.twin_sum.column) > 1 + grid.triangular)
                board_grid_put_twins(&grid, gap, '#');
        }
        if (board_grid_count(&grid, ".") < holes)
            return grid;
    }
}

struct board_grid outline_square_windows(struct rng *rng)
{
    return windows_in(rng_chance(rng, 25) ? outline_french : outline_rectangle, rng);
}

struct board_grid outline_staggered_windows(struct rng *rng)
{
    return windows_in(outline_polygon, rng);
}

outline_function *outline_in_turn(const struct map_builder *builder, outline_function *const *kinds)
{
    unsigned count = 1;
    while (kinds[count])
        count++;
    return kinds[builder->turn % count];
}

struct board_grid outline_of_size(outline_function *draw, struct rng *rng, int fewest, int most)
{
    for (;;) {
        struct board_grid grid = draw(rng);
        int holes = board_grid_count(&grid, ".");
        if (holes >= fewest && holes <= most && board_grid_fits_small_terminal(&grid))
            return grid;
    }
}
