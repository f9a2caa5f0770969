/* Keeps a player's state folder within `store->quota`, the size that a host allows each player. */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "store/store.h"

/*
 * Ensures that the job's text can be written to its path. If need be it removes files: first the
 * backups of brief tries, then the oldest records that hold no place on a leaderboard and whose
 * levels are in no pack, and then the other backups, shortest first. For a brief try it removes
 * only other brief tries, and lets that one file exceed the quota.
 *
 * Returns false, with errno set, on failure. If removing all those files would not be enough, it
 * removes none and errno is EDQUOT. The player is told of either outcome. Call it from the job's
 * `run`.
 */
bool quota_make_room(struct store *store, const struct store_job *job);

#endif
