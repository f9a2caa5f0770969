/*
 * Lists and prunes the backups. A backup is a copy of an unfinished match (a level being played),
 * made when its save was replaced by another match's; see store/saves.h.
 */
#ifndef STORE_BACKUPS_H
#define STORE_BACKUPS_H

#include "store/store.h"
#include "system/file.h"

/*
 * For each of the five games, the NEWEST_BACKUPS are never pruned. Of the others, the KEPT_BACKUPS
 * with the most playing time are kept, unless that is less than BRIEF_TRY_SECONDS.
 */
enum { NEWEST_BACKUPS = 8, KEPT_BACKUPS = 100, BRIEF_TRY_SECONDS = 10 };

/* One backup's file. */
struct backup {
    char name[sizeof((struct save_origin){0}.backup)]; /* without its folder */
    struct timespec time;                              /* when it was last changed */
    double play_seconds;                               /* used only while pruning */
};

/* The backups of one game. Zeroed, it is empty. The owner frees `items`. */
struct backup_list {
    struct backup *items;
    size_t count, capacity;
    bool failed; /* some were left out, for lack of memory */
};

/* Lists all the backups of `game`, newest first, without reading them. `store` may be NULL. */
struct backup_list backups_list(const struct store *store, const struct game *game);

/* Returns the path of the backup called `name`, or an empty one if that would be too long. */
struct path backup_path(const struct store *store, const char *name);

/* Estimates how much of the player's time would be lost with an unfinished game. */
double backup_play_seconds(const struct store *store, const struct replay *replay);

/*
 * Removes the game's backups that exceed the limits above. Only backups that have `expires` in
 * their notes (a replay's metadata) are counted or removed. Call it on the store's thread.
 */
void backups_prune(const struct store *store, const struct game *game);

#endif
