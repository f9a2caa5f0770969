/*
 * Finds the level on which the player won a day. A later release may generate another level for
 * that date, but the player's result, par, medal and ghost belong to the one that they played.
 */
#ifndef STORE_WON_DAY_H
#define STORE_WON_DAY_H

#include "store/store.h"

/*
 * Returns the level of the record that holds the player's result for the daily level `id`, and
 * stores the par that it had then. The caller frees it. Returns NULL if `id` is no daily level, if
 * that day is not won, or if its record is gone. `store` may be NULL.
 */
struct level *won_day_level(struct store *store, struct level_id id, double *par,
                            struct progress *progress);

#endif
