/* Keeps the number of backups within bounds, on the store's thread. */
#ifndef STORE_BACKUPS_H
#define STORE_BACKUPS_H

#include "store/store.h"
#include "system/file.h"

/* Of each game, the newest few stay whatever they are, and so do the longest of the others. */
enum { SHOWN_BACKUPS = 8, KEPT_BACKUPS = 100 };

/* Visits a game's backups. */
void backups_each(const struct store *store, const struct game *game, path_visitor *visit,
                  void *context);

/* Removes the brief tries and the excess, but only among those whose notes allow it. */
void backups_prune(const struct store *store, const struct game *game);

#endif
