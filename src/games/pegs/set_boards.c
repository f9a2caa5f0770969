/*
 * The families whose pegs are set out for their looks: as a figure, or filling the board. Many of
 * these drafts cannot be won, and the solver rejects most such at once by their position class.
 */
#include "games/pegs/families.h"
#include "games/pegs/outlines.h"

/* The fewest holes of a full board at each difficulty. The last entry ends the hardest. */
static const int fewest_holes[HARDEST + 1] = {10, 14, 18, 23, 28, 35};

void pegs_build_figure(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct board_sketch sketch = outline_cross(rng);
    struct hole goal = CROSS_MIDDLE;
    int pegs = 3 + 4 * difficulty + rng_between(rng, 0, 3);
    board_sketch_put_twins(&sketch, (struct hole){goal.column, goal.row + rng_between(rng, -3, 3)},
                           'o');
    /* Growing mostly where there is one neighbour gives the figure limbs, and not a lump. */
    while (board_sketch_count(&sketch, "o") < pegs) {
        struct hole hole = board_sketch_pick(&sketch, rng, ".");
        int neighbours = board_sketch_neighbours(&sketch, hole, "o");
        if (neighbours == 1 || (neighbours > 1 && rng_chance(rng, 25)))
            board_sketch_put_twins(&sketch, hole, 'o');
    }
    if (rng_chance(rng, 70))
        goal.row += rng_between(rng, -3, 3);
    board_sketch_mark(&sketch, goal, "*@");
    board_sketch_write(&sketch, 0, builder);
}

/* Returns an outline of the size for the difficulty, with a peg in every hole but one. */
static struct board_sketch full_board(outline_function *draw, struct rng *rng, int difficulty)
{
    struct board_sketch sketch =
        outline_of_size(draw, rng, fewest_holes[difficulty - 1], fewest_holes[difficulty] - 1);
    board_sketch_replace(&sketch, '.', 'o');
    board_sketch_put(&sketch, board_sketch_pick(&sketch, rng, "o"), '.');
    return sketch;
}

static void build_with_goal(outline_function *draw, struct map_builder *builder, struct rng *rng,
                            int difficulty)
{
    struct board_sketch sketch = full_board(draw, rng, difficulty);
    board_sketch_mark(&sketch, board_sketch_pick(&sketch, rng, ".o"), "*@");
    board_sketch_write(&sketch, 0, builder);
}

void pegs_build_blocks(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build_with_goal(outline_blocks, builder, rng, difficulty);
}

void pegs_build_comb(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build_with_goal(outline_comb, builder, rng, difficulty);
}

void pegs_build_waist(struct map_builder *builder, struct rng *rng, int difficulty)
{
    /* Far fewer of the square boards can be won, so they are drawn more often. */
    outline_function *staggered =
        difficulty >= 4 && rng_chance(rng, 60) ? outline_wings : outline_hourglass;
    build_with_goal(rng_chance(rng, 92) ? outline_bridge : staggered, builder, rng, difficulty);
}

void pegs_build_ring(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct board_sketch sketch = full_board(outline_ring, rng, difficulty);
    board_sketch_write(&sketch, 0, builder);
}
