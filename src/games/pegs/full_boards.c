/*
 * The families that start with a peg in every hole but one. Many of these drafts cannot be won, and
 * the solver rejects most such at once by their position class.
 */
#include "games/pegs/families.h"
#include "games/pegs/outlines.h"

/* The fewest holes of a full board at each difficulty. The last entry ends the hardest. */
static const int fewest_holes[HARDEST + 1] = {10, 14, 18, 23, 28, 35};

/* Returns an outline of the size for the difficulty, with a peg in every hole but one. */
static struct board_grid full_board(outline_function *draw, struct rng *rng, int difficulty)
{
    struct board_grid grid =
        outline_of_size(draw, rng, fewest_holes[difficulty - 1], fewest_holes[difficulty] - 1);
    board_grid_replace(&grid, '.', 'o');
    board_grid_put(&grid, board_grid_pick(&grid, rng, "o"), '.');
    return grid;
}

static struct board_grid board_with_goal(outline_function *draw, struct rng *rng, int difficulty)
{
    struct board_grid grid = full_board(draw, rng, difficulty);
    board_grid_mark(&grid, board_grid_pick(&grid, rng, ".o"), "*@");
    return grid;
}

/* Writes a board that ends with one peg. Those of the two hardest difficulties may get a sweep. */
static void write_board(struct board_grid grid, struct map_builder *builder, struct rng *rng,
                        int difficulty)
{
    if (rng_chance(rng, 30 * (difficulty - 3)))
        grid.sweep = rng_between(rng, 3, difficulty);
    board_grid_write(&grid, rng, builder);
}

void pegs_build_blocks(struct map_builder *builder, struct rng *rng, int difficulty)
{
    write_board(board_with_goal(outline_blocks, rng, difficulty), builder, rng, difficulty);
}

void pegs_build_comb(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_tall_polygon, outline_long_polygon, NULL};
    struct board_grid grid = board_with_goal(outline_in_turn(builder, kinds), rng, difficulty);
    grid.theme = "honeycomb";
    write_board(grid, builder, rng, difficulty);
}

void pegs_build_waist(struct map_builder *builder, struct rng *rng, int difficulty)
{
    /* Wings are too large for the easier boards. */
    outline_function *const kinds[] = {outline_bridge, outline_hourglass, outline_bridge,
                                       difficulty >= 4 ? outline_wings : outline_hourglass, NULL};
    outline_function *draw = outline_in_turn(builder, kinds);
    write_board(board_with_goal(draw, rng, difficulty), builder, rng, difficulty);
}

void pegs_build_ribbon(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_bracket, outline_steps, outline_chevron,
                                              NULL};
    write_board(board_with_goal(outline_in_turn(builder, kinds), rng, difficulty), builder, rng,
                difficulty);
}

void pegs_build_windows(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_square_windows, outline_staggered_windows,
                                              NULL};
    write_board(board_with_goal(outline_in_turn(builder, kinds), rng, difficulty), builder, rng,
                difficulty);
}

void pegs_build_ring(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_square_ring, outline_staggered_ring, NULL};
    write_board(full_board(outline_in_turn(builder, kinds), rng, difficulty), builder, rng,
                difficulty);
}

/* The stars are the holes that have the fewest neighbours: the corners, or the whole edge. */
void pegs_build_rim(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static outline_function *const kinds[] = {outline_polygon, outline_blocks, outline_rectangle,
                                              outline_spire, NULL};
    struct board_grid grid =
        full_board(outline_in_turn(builder, kinds), rng, min_int(difficulty + 1, HARDEST));
    int most_neighbours =
        board_grid_directions(&grid) - rng_between(rng, 1, grid.triangular ? 3 : 2);
    for (struct hole hole = {0, 0}; hole.row < BOARD_GRID_ROWS; hole.row++) {
        for (hole.column = 0; hole.column < BOARD_GRID_COLUMNS; hole.column++) {
            if (board_grid_at(&grid, hole) != '#' &&
                board_grid_neighbours(&grid, hole, ".opP") <= most_neighbours)
                board_grid_mark(&grid, hole, "pP");
        }
    }
    int jumps = board_grid_count(&grid, "oP") - board_grid_count(&grid, "pP");
    if (jumps < 2 + 3 * difficulty || jumps > 6 + 4 * difficulty ||
        board_grid_count(&grid, "pP") < 3)
        board_grid_write_nothing(builder);
    else
        board_grid_write(&grid, rng, builder);
}
