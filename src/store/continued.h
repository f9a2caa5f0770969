/*
 * Tells the first start from a save from any later one. A second start would let the player try the
 * hard part of a level again and again, so its win is marked as after taking over from a replay.
 *
 * A match that continues a save gets a new save id (see struct notes). At its first input, the old
 * id is added to the game's list, saves/.GAME.continued. So the save counts as continued wherever a
 * copy of it lies, while one that was only opened and left does not. The list holds the latest few
 * hundred ids, one to a line, and a list that cannot be read counts as empty.
 */
#ifndef STORE_CONTINUED_H
#define STORE_CONTINUED_H

#include "store/store.h"

/* Returns whether a match has gone on from the save of `game` that has this id. It reads a file. */
bool continued_has(const struct store *store, const struct game *game, const char *save_id);

/*
 * Adds an id to the game's list. The caller has locked the folder of saves. Returns false, with
 * errno set, on failure.
 */
bool continued_add(const struct store *store, const struct game *game, const char *save_id);

#endif
