/*
 * Reads and extends the packs (ordered sets of levels) in the folder of the player's own levels.
 * That can take long, so screens do it in a background task. A failure to read is reported as one
 * of the store's messages.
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

/*
 * Writes `text` as the last level of the pack in `folder`. Returns false, with errno set, on
 * failure. `store` must not be NULL.
 */
bool own_pack_add(struct store *store, const struct path *folder, const struct buffer *text,
                  struct progress *progress);

/*
 * Makes a pack whose only level is `text`, and sets `*folder` to it. `title` is one printable line,
 * and has no part in any path. Returns false, with errno set, on failure or if `store` is NULL.
 */
bool own_pack_start(struct store *store, const char *title, const struct buffer *text,
                    struct path *folder, struct progress *progress);

#endif
