/*
 * Reads the packs (ordered sets of levels) in the folder of the player's own levels. That can take
 * long, so screens do it in a background task. Failures are reported as the store's messages.
 */
#ifndef STORE_OWN_PACKS_H
#define STORE_OWN_PACKS_H

#include "store/store.h"

/*
 * Adds to `list` a pack for each subfolder, and for each file that holds several levels. Adds none
 * if `store` is NULL.
 */
void own_packs_read(struct store *store, struct pack_list *list, struct progress *progress);

/*
 * Returns a pack of the player's levels of `game` that have a file each, which the caller does not
 * free. Returns NULL on failure or if `store` is NULL.
 */
const struct pack *own_single_levels(struct store *store, const struct game *game,
                                     struct progress *progress);

/*
 * Works as level_identify does, but also looks for a save's level in the player's own files: in the
 * pack that the replay's notes (its metadata) name or, if they name none, among the single levels.
 * Never use it for a host's visitor, whose save must not make the program open other files. A level
 * found in such a pack is passed to level_take_pack_defaults.
 */
struct level_id own_level_identify(const struct level_library *library, struct store *store,
                                   const struct replay *replay, struct progress *progress);

#endif
