/* The families of generated boards in Last One. Each function is the `build` of a struct family. */
#ifndef GAMES_PEGS_FAMILIES_H
#define GAMES_PEGS_FAMILIES_H

#include "search/generator.h"

/* A symmetrical figure of pegs on one of the classic boards, to be folded into one hole. */
void pegs_build_figure(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full square board with an odd outline, whose corners must be emptied in time. */
void pegs_build_blocks(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full triangle, hexagon or star, on which pegs jump in six directions. */
void pegs_build_comb(struct map_builder *builder, struct rng *rng, int difficulty);

/* Two full halves with a narrow waist, through which one half must be emptied. */
void pegs_build_waist(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full board round a gap, on which the last peg may stand anywhere. */
void pegs_build_ring(struct map_builder *builder, struct rng *rng, int difficulty);

/* Winding paths that a few long moves can clear. */
void pegs_build_chains(struct map_builder *builder, struct rng *rng, int difficulty);

/* A symmetrical pattern of pegs to leave. */
void pegs_build_pattern(struct map_builder *builder, struct rng *rng, int difficulty);

/* A path to lay for one long last move. On the hardest boards it also leaves a pattern. */
void pegs_build_sweep(struct map_builder *builder, struct rng *rng, int difficulty);

/* A body of pegs that must send one far ahead, to the tip or a corner of the board. */
void pegs_build_march(struct map_builder *builder, struct rng *rng, int difficulty);

/* A figure of staggered pegs that is the same from three sides. */
void pegs_build_trefoil(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full board with small gaps, which break its lines. */
void pegs_build_windows(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full band that bends, and must be cleared from its ends. */
void pegs_build_ribbon(struct map_builder *builder, struct rng *rng, int difficulty);

/* A full board of which only the corners or the edge must be left. */
void pegs_build_rim(struct map_builder *builder, struct rng *rng, int difficulty);

/* Two bodies of pegs, with the goal in the empty ground between them. */
void pegs_build_camps(struct map_builder *builder, struct rng *rng, int difficulty);

#endif
