/*
 * The best score that the solver finds for a level, which sets the limit for platinum. Unless it is
 * proven, a player may do better. Those of the shipped levels are built in.
 */
#ifndef SEARCH_SOLVER_BEST_H
#define SEARCH_SOLVER_BEST_H

#include "core/score.h"

/* Returns the solver's best for a level that comes with the program, and otherwise a zeroed one. */
struct solver_best shipped_solver_best(const struct level *level);

/*
 * Searches a level for up to a few seconds. Only a count limits that, so every machine finds the
 * same. The result is zeroed if memory runs out or the work is cancelled.
 */
struct solver_best solver_best_search(const struct level *level, struct progress *progress);

#endif
