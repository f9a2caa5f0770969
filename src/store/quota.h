/* Keeps a state folder within the size that a host allows each player. */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "store/store.h"

/*
 * Makes room for a file, by removing the oldest backups, and the oldest records of levels that are
 * not shipped. False, with errno set, if that would not be enough; nothing is removed then.
 */
bool quota_make_room(struct store *store, const struct path *path, size_t bytes);

#endif
