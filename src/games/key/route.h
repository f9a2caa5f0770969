/* Finds the moves that a click on a cell asks for in Melting Key. */
#ifndef GAMES_KEY_ROUTE_H
#define GAMES_KEY_ROUTE_H

#include "core/play.h"
#include "games/key/rules.h"

/*
 * Appends to `moves` the inputs that walk to the cell at `x`, `y`. If the key can be used on that
 * cell, they walk up to it and use the key. The walk is the shortest of those that cross the least
 * hot floor. Appends nothing if there is no way there. Returns false if memory runs out.
 */
bool melt_route(const struct level *level, const struct melt_state *state, int x, int y,
                struct play *moves);

#endif
