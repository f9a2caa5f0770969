/* The moves that a click on a cell asks for. */
#ifndef GAMES_KEY_ROUTE_H
#define GAMES_KEY_ROUTE_H

#include "core/play.h"
#include "games/key/rules.h"

/*
 * Adds a walk to a cell or, if the key can be used on that, up to it and then a use. The walk is
 * the shortest of those that cross the least hot floor. Adds nothing if there is no way. False if
 * memory runs out.
 */
bool melt_route(const struct level *level, const struct melt_state *state, int x, int y,
                struct play *moves);

#endif
