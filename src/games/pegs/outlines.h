/* The shapes of generated boards in Last One. Each is symmetrical, and all its holes are empty. */
#ifndef GAMES_PEGS_OUTLINES_H
#define GAMES_PEGS_OUTLINES_H

#include "games/pegs/sketch.h"

/* Draws an outline of any size. */
typedef struct board_sketch outline_function(struct rng *rng);

/* The middle hole of outline_cross. */
#define CROSS_MIDDLE ((struct hole){4, 4})

/* A diamond, the English cross or the French board. */
struct board_sketch outline_cross(struct rng *rng);

/* A square board of overlapping rectangles, such as a key, an anvil or a flight of steps. */
struct board_sketch outline_blocks(struct rng *rng);

/* A rectangle of square holes, perhaps without its corners. */
struct board_sketch outline_tablet(struct rng *rng);

/* A triangle, a trapezium, a rhombus or a hexagon of staggered holes, perhaps with points. */
struct board_sketch outline_comb(struct rng *rng);

/* Two square rooms and the narrow bridge between them. */
struct board_sketch outline_bridge(struct rng *rng);

/* Two wings of staggered holes that meet at a narrow waist. */
struct board_sketch outline_wings(struct rng *rng);

/* Two bulbs of staggered holes, one above the other, with a neck of two or three holes. */
struct board_sketch outline_hourglass(struct rng *rng);

/* A board of either kind with a gap in its middle. */
struct board_sketch outline_ring(struct rng *rng);

/*
 * Draws outlines until one has from `fewest` to `most` holes, and is small enough for large pegs in
 * a terminal of 80 by 24. `draw` must be able to make such a size.
 */
struct board_sketch outline_of_size(outline_function *draw, struct rng *rng, int fewest, int most);

#endif
