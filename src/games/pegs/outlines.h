/* The shapes of generated boards in Last One. Each is symmetrical, and all its holes are empty. */
#ifndef GAMES_PEGS_OUTLINES_H
#define GAMES_PEGS_OUTLINES_H

#include "games/pegs/board_grid.h"

/* Draws an outline of any size. */
typedef struct board_grid outline_function(struct rng *rng);

/* The middle hole of outline_cross. */
#define CROSS_MIDDLE ((struct hole){4, 4})

/* A diamond, the English cross or the French board. */
struct board_grid outline_cross(struct rng *rng);

/* A square board of overlapping rectangles, such as a key, an anvil or a flight of steps. */
struct board_grid outline_blocks(struct rng *rng);

/* A rectangle of square holes, perhaps without its corners. */
struct board_grid outline_rectangle(struct rng *rng);

/* A triangle, a trapezium, a rhombus or a hexagon of staggered holes, perhaps with points. */
struct board_grid outline_polygon(struct rng *rng);

/* Two square rooms and the narrow bridge between them. */
struct board_grid outline_bridge(struct rng *rng);

/* Two wings of staggered holes that meet at a narrow waist. */
struct board_grid outline_wings(struct rng *rng);

/* Two bulbs of staggered holes, one above the other, with a neck of two or three holes. */
struct board_grid outline_hourglass(struct rng *rng);

/* A square board that is narrow at the top, such as a tree, a bottle or a kite. */
struct board_grid outline_spire(struct rng *rng);

/* A narrow band of either kind that bends, such as a V, a U, a Z or a flight of steps. */
struct board_grid outline_band(struct rng *rng);

/* A triangle of staggered holes, perhaps without its corners, which a third of a turn leaves alike.
 */
struct board_grid outline_trefoil(struct rng *rng);

/* Sets a hole of outline_trefoil, and the two to which thirds of a turn take it. */
void outline_put_thirds(struct board_grid *grid, struct hole hole, char symbol);

/* A board of either kind with small gaps in pairs. */
struct board_grid outline_windows(struct rng *rng);

/* A board of either kind with a gap in its middle. */
struct board_grid outline_ring(struct rng *rng);

/*
 * Draws outlines until one has from `fewest` to `most` holes, and is small enough for large pegs in
 * a terminal of 80 by 24. `draw` must be able to make such a size.
 */
struct board_grid outline_of_size(outline_function *draw, struct rng *rng, int fewest, int most);

#endif
