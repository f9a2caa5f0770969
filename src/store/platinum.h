/*
 * Finds out which records have platinum, without a search. The solver's best for a level that is
 * not shipped takes seconds to find, so it is kept in a file, solver-bests/GAME-FINGERPRINT. That
 * holds the score, and " proven" if it is.
 */
#ifndef STORE_PLATINUM_H
#define STORE_PLATINUM_H

#include "store/records.h"

/* Returns the built-in or the stored solver's best, or else a zeroed one. `store` may be NULL. */
struct solver_best solver_best_load(const struct store *store, const struct level *level);

/* Has the store write the solver's best for a level. `store` may be NULL. */
void solver_best_store(struct store *store, const struct level *level, struct solver_best best);

/* Returns the medal of a record, which may be platinum. A record without a score has none. */
enum medal record_medal(const struct store *store, const struct record *record, double par);

#endif
