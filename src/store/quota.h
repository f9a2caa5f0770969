/*
 * Keeps a player's state folder and their own levels within `store->quota`, the size that a host
 * allows each player.
 */
#ifndef STORE_QUOTA_H
#define STORE_QUOTA_H

#include "store/store.h"

/* A file that is about to be written. */
struct room_request {
    const struct path *path; /* what is there now is not counted, nor is unsaved work on it */
    size_t bytes;
    bool is_brief_try; /* it is the save of a game of a few seconds */
};

/*
 * Ensures that a file can be written. If need be it removes others, and tells the player so: first
 * the backups of brief tries, then the oldest records that hold no place on a leaderboard and whose
 * levels are in no pack, and then the other backups, shortest first. For a brief try it removes
 * only other brief tries, and lets that one file exceed the quota.
 *
 * Returns false, with errno set, on failure. If removing all those files would not be enough, it
 * removes none and errno is EDQUOT. Any thread may call it.
 */
bool quota_make_room(struct store *store, struct room_request request);

/*
 * Works as quota_make_room does for the job's text. On failure it sets the job's `no_retry`, and
 * tells the player if the quota is the reason.
 */
bool quota_make_room_for_job(struct store *store, struct store_job *job);

/*
 * Works as quota_make_room does for one of the player's own levels. Those may take only half of the
 * quota, since they never make way for a record.
 */
bool quota_make_room_for_level(struct store *store, const struct path *path, size_t bytes);

#endif
