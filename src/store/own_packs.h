/*
 * Reads the packs (ordered sets of levels) in the folder of the player's own levels. That can take
 * long, so screens do it in a background task. Failures are reported as the store's messages.
 */
#ifndef STORE_OWN_PACKS_H
#define STORE_OWN_PACKS_H

#include "store/store.h"

/* Adds to `list` a pack for each subfolder, and for each file that holds several levels. */
void own_packs_read(struct store *store, struct pack_list *list, struct progress *progress);

/* Returns the player's levels of a game that have a file each, as a pack; or NULL on failure. */
const struct pack *own_single_levels(struct store *store, const struct game *game,
                                     struct progress *progress);

/*
 * Works as level_identify does, but also looks for a save's level in the player's own files: in the
 * pack that its notes name, or else among their single levels. Never use it for a host's visitor,
 * whose save must not lead to other files.
 */
struct level_id own_level_identify(const struct level_library *library, struct store *store,
                                   const struct replay *replay, struct progress *progress);

#endif
