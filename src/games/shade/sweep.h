/* Moves the body through a garden, sliding along whatever it meets. */
#ifndef GAMES_SHADE_SWEEP_H
#define GAMES_SHADE_SWEEP_H

#include "games/shade/garden.h"

/* Returns where the body ends up. */
struct vector sweep_body(const struct garden *garden, struct vector position, struct vector motion);

#endif
