/*
 * Lays out a generated garden: its size, one stage or two, the awnings between them, its theme and
 * its weather. Harder gardens more often have two stages, and have more gardeners and a swifter
 * sun.
 */
#ifndef GAMES_SHADE_LAYOUT_H
#define GAMES_SHADE_LAYOUT_H

#include "games/shade/stage_kinds.h"

/* The largest garden that is generated. All of it can be seen at once on a terminal of 80x24. */
enum { LAYOUT_COLUMNS = 80, LAYOUT_ROWS = 22 };

/* Builds a random garden in which one stage is of the given kind. */
void layout_build(struct map_builder *builder, struct rng *rng, int difficulty,
                  const struct stage_kind *kind);

/* Exchanges left and right for heading 0, and top and bottom for 1. The clouds turn round too. */
void layout_mirror(struct map_builder *builder, int heading);

#endif
