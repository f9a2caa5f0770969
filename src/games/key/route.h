/* Finds the moves that a click on a cell asks for in Melting Key. */
#ifndef GAMES_KEY_ROUTE_H
#define GAMES_KEY_ROUTE_H

#include "core/play.h"
#include "games/key/rules.h"

/*
 * Appends to `moves` the inputs that walk to the cell at `x`, `y`. If that cell holds a closed
 * lock, a candle, a drop of wax or a mould, the inputs walk up to it and end with MELT_USE, even if
 * the rules will refuse that use. The walk is the shortest of those that cross the least hot floor.
 * Appends nothing, and still returns true, if there is no way there or the player is there already.
 * Returns false only if memory runs out, which may leave some of the inputs appended.
 */
bool melt_route(const struct level *level, const struct melt_state *state, int x, int y,
                struct play *moves);

#endif
