/*
 * The families of generated rooms in Melting Key. Each function is the `build` of a struct family:
 * it says what the best play must do, and has design.h fill in one of the family's floor plans. The
 * comments describe the first of those.
 */
#ifndef GAMES_KEY_FAMILIES_H
#define GAMES_KEY_FAMILIES_H

#include "search/generator.h"

/* A hall of closets, some of which must be unlocked only to melt the key. */
void melt_build_hall(struct map_builder *builder, struct rng *rng, int difficulty);

/* Wings round a court with a candle, at which the key must be burnt by just enough. */
void melt_build_candle(struct map_builder *builder, struct rng *rng, int difficulty);

/* A short way out, above a cellar whose wax costs segments to fetch. */
void melt_build_cellar(struct map_builder *builder, struct rng *rng, int difficulty);

/* A ring or two, whose ways round lead to the exit with different keys. */
void melt_build_ring(struct map_builder *builder, struct rng *rng, int difficulty);

/* A block of chambers with locks between them, and so many ways across. */
void melt_build_chambers(struct map_builder *builder, struct rng *rng, int difficulty);

/* A river of hot floor, whose width differs from one crossing to the next. */
void melt_build_river(struct map_builder *builder, struct rng *rng, int difficulty);

/* Streets with one-way doors, and with locks that are all of one size. */
void melt_build_turnstiles(struct map_builder *builder, struct rng *rng, int difficulty);

/* A one-way ring round a hot middle, which is a short cut that costs. */
void melt_build_furnace(struct map_builder *builder, struct rng *rng, int difficulty);

/* A mould in the wall between two rooms, which must carry a length from one to the other. */
void melt_build_mould(struct map_builder *builder, struct rng *rng, int difficulty);

/* A court with two moulds, both of which the locks at the exit need. */
void melt_build_two_moulds(struct map_builder *builder, struct rng *rng, int difficulty);

/* A maze of one-way doors and hot floor, with a mould to make up for the heat. */
void melt_build_gallery(struct map_builder *builder, struct rng *rng, int difficulty);

/* A passage that winds in to the exit, with locks as short cuts through its walls. */
void melt_build_spiral(struct map_builder *builder, struct rng *rng, int difficulty);

/* A diamond or a triangle in which every second cell may be a lock. */
void melt_build_lock_field(struct map_builder *builder, struct rng *rng, int difficulty);

/* A lake of hot floor, with islands whose wax may not repay the crossing. */
void melt_build_islands(struct map_builder *builder, struct rng *rng, int difficulty);

/* A flight of rooms, with no way back to the wax that is left behind. */
void melt_build_stairs(struct map_builder *builder, struct rng *rng, int difficulty);

/* One-way lanes between two halls, which must be gone round more than once. */
void melt_build_lanes(struct map_builder *builder, struct rng *rng, int difficulty);

#endif
