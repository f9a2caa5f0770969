/*
 * How far it is on foot, by every paper that is left and then to the exit. Ponds and hedges make
 * ways that wind, where a distance as the crow flies would lead the solver and the controls astray.
 */
#ifndef GAMES_SHADE_ROUTES_H
#define GAMES_SHADE_ROUTES_H

#include "games/shade/garden.h"

#define ROUTE_UNKNOWN (-1.0)

/*
 * Sets the garden's `routes`, unless it has no pond or hedge, or is too large or has too many
 * papers to be measured in a moment. False if memory runs out.
 */
bool routes_load(struct level *level, struct garden *garden);

/* `taken` has a bit for each paper. ROUTE_UNKNOWN if no way shows on the grid that is measured. */
double routes_length(const struct garden *garden, struct vector position,
                     const unsigned char *taken);

#endif
