/* The search for few moves. */
#ifndef GAMES_PEGS_SHORTEN_H
#define GAMES_PEGS_SHORTEN_H

#include "games/pegs/images.h"
#include "search/solver.h"

/*
 * `way` wins from the state. Replaces it with the shortest that can be found within the budget, and
 * returns whether that is proven least.
 */
bool shorten(const struct mirrors *mirrors, const struct pegs_state *from, struct budget *budget,
             struct play *way);

#endif
