/*
 * Swept collision detection for the player's body, which is a circle of BODY_RADIUS. The body moves
 * until it first touches an obstacle, and the rest of its motion then slides along that obstacle.
 */
#ifndef GAMES_SHADE_SWEEP_H
#define GAMES_SHADE_SWEEP_H

#include "games/shade/garden.h"

/*
 * Returns where a body at `position` ends up when it tries to move by `motion`, which must be
 * shorter than one unit. Buildings, hedges, ponds and the garden's edges are obstacles.
 */
struct vector sweep_body(const struct garden *garden, struct vector position, struct vector motion);

#endif
