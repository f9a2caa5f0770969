/* The shapes of generated boards in Last One. Each is symmetrical, and all its holes are empty. */
#ifndef GAMES_PEGS_OUTLINES_H
#define GAMES_PEGS_OUTLINES_H

#include "games/pegs/board_grid.h"

/* Draws an outline of any size. */
typedef struct board_grid outline_function(struct rng *rng);

/* The middle hole of outline_diamond, outline_english and outline_french. */
#define CROSS_MIDDLE ((struct hole){4, 4})

/* The diamond of 25 square holes. */
struct board_grid outline_diamond(struct rng *rng);

/* The English cross of 33 holes. */
struct board_grid outline_english(struct rng *rng);

/* The French board of 37 holes. */
struct board_grid outline_french(struct rng *rng);

/* A square board of overlapping rectangles, such as a key, an anvil or a flight of steps. */
struct board_grid outline_blocks(struct rng *rng);

/* A rectangle of square holes, perhaps without its corners. */
struct board_grid outline_rectangle(struct rng *rng);

/* A triangle, a trapezium, a rhombus or a hexagon of staggered holes, perhaps with points. */
struct board_grid outline_polygon(struct rng *rng);

/* An outline_polygon that is much wider than it is high. */
struct board_grid outline_long_polygon(struct rng *rng);

/* An outline_polygon that is about as high as it is wide, or higher. */
struct board_grid outline_tall_polygon(struct rng *rng);

/* Two square rooms and the narrow bridge between them. */
struct board_grid outline_bridge(struct rng *rng);

/* Two wings of staggered holes that meet at a narrow waist. */
struct board_grid outline_wings(struct rng *rng);

/* Two bulbs of staggered holes, one above the other, with a neck of two or three holes. */
struct board_grid outline_hourglass(struct rng *rng);

/* A square board that is narrow at the top, such as a tree, a bottle or a kite. */
struct board_grid outline_spire(struct rng *rng);

/* A narrow band of staggered holes that is bent in the middle, like a V. */
struct board_grid outline_chevron(struct rng *rng);

/* A narrow band of square holes that climbs in steps to its middle, and then goes on or back. */
struct board_grid outline_steps(struct rng *rng);

/* A narrow band of square holes with two right angles, like a U or a Z. */
struct board_grid outline_bracket(struct rng *rng);

/* A triangle of staggered holes, perhaps without its corners, with threefold symmetry. */
struct board_grid outline_trefoil(struct rng *rng);

/* Sets a hole of outline_trefoil, and the two to which thirds of a turn take it. */
void outline_put_thirds(struct board_grid *grid, struct hole hole, char symbol);

/* A board of square holes with small gaps in pairs. */
struct board_grid outline_square_windows(struct rng *rng);

/* A board of staggered holes with small gaps in pairs. */
struct board_grid outline_staggered_windows(struct rng *rng);

/* A board of square holes with a gap in its middle. */
struct board_grid outline_square_ring(struct rng *rng);

/* A board of staggered holes with a gap in its middle. */
struct board_grid outline_staggered_ring(struct rng *rng);

/* Returns the kind of outline whose turn it is, from a list that ends with NULL. */
outline_function *outline_in_turn(const struct map_builder *builder,
                                  outline_function *const *kinds);

/*
 * Draws outlines until one has from `fewest` to `most` holes, and is small enough for large pegs in
 * a terminal of 80 by 24. `draw` must be able to make such a size.
 */
struct board_grid outline_of_size(outline_function *draw, struct rng *rng, int fewest, int most);

#endif
