/*
 * Estimates how far the player must walk, round all obstacles, to collect the remaining papers and
 * reach the exit. Ponds and hedges force detours, and there a straight-line distance would mislead
 * the solver and the code that guesses which keys are held.
 */
#ifndef GAMES_SHADE_ROUTES_H
#define GAMES_SHADE_ROUTES_H

#include "games/shade/garden.h"

/* What routes_length returns when it finds no route. */
#define ROUTE_UNKNOWN (-1.0)

/*
 * Returns the bytes that a garden's tables of distances take, or 0 if it is too large or has too
 * many papers to be measured quickly.
 */
size_t routes_size(const struct garden *garden);

/*
 * Computes the tables of distances in `routes`, which must have routes_size bytes, and makes them
 * the garden's. Returns false if memory runs out.
 */
bool routes_measure(struct garden *garden, struct routes *routes);

/*
 * Measures the garden in memory that belongs to the level. Leaves its `routes` NULL if it has no
 * pond or hedge, or cannot be measured quickly. Returns false only if memory runs out.
 */
bool routes_load(struct level *level, struct garden *garden);

/*
 * Returns the approximate length, in units, of the shortest route from `position` past every
 * remaining paper to the exit. `taken` has a bit set for each paper already collected. Returns
 * ROUTE_UNKNOWN if no route is found; distances are measured on a grid, which can miss a narrow
 * gap. The garden's `routes` must not be NULL.
 */
double routes_length(const struct garden *garden, struct vector position,
                     const unsigned char *taken);

#endif
