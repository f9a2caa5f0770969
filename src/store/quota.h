/* Keeps a player's state folder within `store->quota`, the size that a host allows each player. */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "store/store.h"

/*
 * Ensures that `bytes` can be written to `path`. If need be it removes files, oldest first, from
 * among the backups and the records of levels that do not ship with the program. Returns false,
 * with errno set, on failure. If removing them all would not be enough, it removes none and errno
 * is EDQUOT. Either outcome of a full quota is reported to the player. Call it on the store's
 * thread.
 */
bool quota_make_room(struct store *store, const struct path *path, size_t bytes);

#endif
