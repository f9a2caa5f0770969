/*
 * Lists and prunes the backups. A backup is a copy of an unfinished match (a level being played),
 * made when its save was replaced by another match's; see store/saves.h.
 */
#ifndef STORE_BACKUPS_H
#define STORE_BACKUPS_H

#include "store/store.h"
#include "system/file.h"

/*
 * For each of the five games, the newest SHOWN_BACKUPS are offered to the player and never pruned.
 * Of the others, the KEPT_BACKUPS with the most playing time are kept.
 */
enum { SHOWN_BACKUPS = 8, KEPT_BACKUPS = 100 };

/* Calls `visit` with the path of each backup of `game`. `store` must not be NULL. */
void backups_each(const struct store *store, const struct game *game, path_visitor *visit,
                  void *context);

/*
 * Removes the game's backups that exceed those limits, and those beyond the newest SHOWN_BACKUPS
 * that hold only a few seconds of play. Only backups that have `expires` in their notes (a replay's
 * metadata) are counted or removed. Call it on the store's thread.
 */
void backups_prune(const struct store *store, const struct game *game);

#endif
