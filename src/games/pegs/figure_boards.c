/*
 * The families whose pegs make a figure on a larger board. Many of these drafts cannot be won, and
 * the solver rejects most such at once by their position class.
 */
#include "games/pegs/families.h"
#include "games/pegs/outlines.h"

/* Sets a hole and its images under the figure's symmetry. */
typedef void put_function(struct board_grid *grid, struct hole hole, char symbol);

static int fewest_pegs(int difficulty)
{
    return 6 + 7 * difficulty / 2;
}

/* Returns whether a board has as many pegs as suit the difficulty. */
static bool has_right_pegs(const struct board_grid *grid, int difficulty)
{
    int pegs = board_grid_count(grid, "o");
    return pegs > fewest_pegs(difficulty) && pegs <= fewest_pegs(difficulty + 1) + 1;
}

/* Growing mostly where there is one neighbour gives the figure limbs, and not a lump. */
static void grow_figure(struct board_grid *grid, struct rng *rng, put_function *put, int pegs)
{
    while (board_grid_count(grid, "o") < pegs) {
        struct hole hole = board_grid_pick(grid, rng, ".");
        int neighbours = board_grid_neighbours(grid, hole, "o");
        if (neighbours == 1 || (neighbours > 1 && rng_chance(rng, 25)))
            put(grid, hole, 'o');
    }
}

void pegs_build_figure(struct map_builder *builder, struct rng *rng, int difficulty)
{
    /* The diamond is too small for the largest figures. */
    outline_function *const kinds[] = {difficulty < 4 ? outline_diamond : outline_english,
                                       outline_english, outline_french, NULL};
    struct board_grid grid = outline_in_turn(builder, kinds)(rng);
    struct hole goal = CROSS_MIDDLE;
    board_grid_put_twins(&grid, (struct hole){goal.column, goal.row + rng_between(rng, -3, 3)},
                         'o');
    grow_figure(&grid, rng, board_grid_put_twins, fewest_pegs(difficulty) + rng_between(rng, 0, 3));
    if (rng_chance(rng, 70))
        goal.row += rng_between(rng, -3, 3);
    board_grid_mark(&grid, goal, "*@");
    board_grid_write(&grid, rng, builder);
}

void pegs_build_trefoil(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int pegs = fewest_pegs(difficulty) + rng_between(rng, 0, 2);
    struct board_grid grid = outline_of_size(outline_trefoil, rng, pegs + 8, 3 * pegs);
    outline_put_thirds(&grid, board_grid_pick(&grid, rng, "."), 'o');
    grow_figure(&grid, rng, outline_put_thirds, pegs);
    /* Few triangles are of the right size, so every other one has three holes taken out. */
    if (builder->turn % 2)
        outline_put_thirds(&grid, board_grid_pick(&grid, rng, "."), '#');
    board_grid_mark(&grid, board_grid_pick(&grid, rng, "."), "*@");
    board_grid_write(&grid, rng, builder);
}

/* Sets every hole in a range of rows and columns to `symbol`. */
static void fill_holes(struct board_grid *grid, struct hole first, struct hole last, char symbol)
{
    for (struct hole hole = first; hole.row <= last.row; hole.row++) {
        for (hole.column = first.column; hole.column <= last.column; hole.column++) {
            if (board_grid_at(grid, hole) != '#')
                board_grid_put(grid, hole, symbol);
        }
    }
}

/* Takes up to three pegs away, so that one outline gives many puzzles. */
static void remove_some_pegs(struct board_grid *grid, struct rng *rng)
{
    if (rng_chance(rng, 40))
        board_grid_put_twins(grid, board_grid_pick(grid, rng, "o"), '.');
    if (rng_chance(rng, 50))
        board_grid_put(grid, board_grid_pick(grid, rng, "o"), '.');
}

/* Fills a board with pegs but for the rows at its top. Returns a hole in the first, as the goal. */
static struct hole march_to_top(struct board_grid *grid, struct rng *rng, int distance)
{
    struct hole first;
    struct hole last;
    struct hole goal;
    board_grid_bounds(grid, &first, &last);
    do {
        goal = board_grid_pick(grid, rng, ".");
    } while (goal.row > first.row);
    first.row += distance;
    fill_holes(grid, first, last, 'o');
    return goal;
}

/* Fills a square board with pegs but for one corner. Returns its top left hole, as the goal. */
static struct hole march_to_corner(struct board_grid *grid)
{
    enum { DISTANCE = 3 }; /* in steps, from the goal to the nearest pegs */
    struct hole goal;
    struct hole last;
    board_grid_bounds(grid, &goal, &last);
    while (board_grid_at(grid, goal) == '#')
        goal.column++;
    for (int row = goal.row; row <= last.row; row++) {
        int column = row - goal.row >= DISTANCE ? 0 : goal.column + DISTANCE - (row - goal.row);
        fill_holes(grid, (struct hole){column, row}, (struct hole){last.column, row}, 'o');
    }
    return goal;
}

void pegs_build_march(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_spire, outline_tall_polygon, outline_blocks,
                                              NULL};
    outline_function *draw = outline_in_turn(builder, kinds);
    int distance = difficulty < 3 ? 2 : 3;
    struct board_grid grid;
    struct hole goal;
    do {
        grid = outline_of_size(draw, rng, 12, 40);
        goal = draw == outline_blocks ? march_to_corner(&grid) : march_to_top(&grid, rng, distance);
    } while (!has_right_pegs(&grid, difficulty));
    remove_some_pegs(&grid, rng);
    board_grid_mark(&grid, goal, "*@");
    board_grid_write(&grid, rng, builder);
}

void pegs_build_camps(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_blocks, outline_bridge, outline_polygon,
                                              NULL};
    struct board_grid grid;
    struct hole first;
    struct hole last;
    do {
        grid = outline_of_size(outline_in_turn(builder, kinds), rng, 20, 36);
        board_grid_replace(&grid, '.', 'o');
        board_grid_bounds(&grid, &first, &last);
        first.column = (grid.twin_sum.column - 1) / 2 - grid.triangular;
        last.column = grid.twin_sum.column - first.column;
        fill_holes(&grid, first, last, '.');
    } while (!has_right_pegs(&grid, difficulty));
    remove_some_pegs(&grid, rng);
    board_grid_mark(&grid, board_grid_pick(&grid, rng, "."), "*@");
    board_grid_write(&grid, rng, builder);
}
