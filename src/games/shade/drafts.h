/*
 * The functions that draft each family of gardens; generate.c gives the families their names, hints
 * and difficulties. A draft only has to be promising: the generator discards one that has no calm
 * play, or that can be won without its idea.
 */
#ifndef GAMES_SHADE_DRAFTS_H
#define GAMES_SHADE_DRAFTS_H

#include "search/generator.h"

/* Drafts a dial, or two, with papers round a tower whose long shadow passes each in turn. */
void draft_clock(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts a lawn with scattered sheds, whose short shadows are resting places between dashes. */
void draft_sheds(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts walled courts with few doors, where the shade moves from one wall to the next. */
void draft_courts(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts open ground whose only shade is that of clouds which cross one another's ways. */
void draft_meadow(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts islands that are joined by bridges, with a pavilion to rest beside on most. */
void draft_islands(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts causeways, along each of which one slow cloud drifts, past piers with a paper at each end.
 */
void draft_ferry(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts walks between canals, in each of which a cloud goes up or down. */
void draft_crosswinds(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts a moat round a tower, with a way that winds in under its turning shadow. */
void draft_moats(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts rivers and hedges with guarded gates, each of which a tower's shadow covers once in a
 * turn. */
void draft_gates(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts a maze of hedges, with gardeners who pace its lanes. */
void draft_maze(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts rows of trees, round some of which gardeners walk. */
void draft_orchard(struct map_builder *builder, struct rng *rng, int difficulty);

/* Drafts lakes with gardeners on their shores, and a few places to hide under a still sun. */
void draft_promenade(struct map_builder *builder, struct rng *rng, int difficulty);

#endif
