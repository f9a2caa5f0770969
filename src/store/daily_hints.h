/*
 * Remembers the daily levels on which the player has had a hint, so that a later match cannot
 * repeat the hinted moves as its own. Each is an empty file, hints/GAME-DATE. A NULL store keeps
 * nothing.
 */
#ifndef STORE_DAILY_HINTS_H
#define STORE_DAILY_HINTS_H

#include "store/store.h"

/* Has the store remember that the player had a hint on `level`, a board game's daily level. */
void daily_hint_store(struct store *store, const struct level *level);

/* Returns whether a hint on `level` is remembered. It waits for the store, so call it in a task. */
bool daily_hint_was_given(struct store *store, const struct level *level,
                          struct progress *progress);

#endif
