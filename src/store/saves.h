/*
 * Saves unfinished matches (levels being played). Each of the five games has one save,
 * saves/GAME.plan. A save or a backup is a replay (the level with the inputs so far), and a match
 * is continued by playing those inputs again.
 *
 * A save is overwritten only while its hash shows it to be the file that this process last wrote or
 * continued. Anything else found there is first copied to backups/. That one rule covers a new
 * match, a restart and a second copy of the program. Unless it says otherwise, a function accepts a
 * NULL store, which holds nothing and keeps nothing.
 */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include <time.h>

#include "core/session.h"
#include "store/backups.h"
#include "store/store.h"

/* A save or a backup that has been read. Free it with replay_free on `replay`. */
struct saved_game {
    struct replay replay;
    struct save_origin origin; /* for save_write, if the match is continued */
    struct timespec time;      /* when its file was last changed */
};

/* Returns the path of the game's save in the state folder `state`; it is empty if too long. */
struct path save_path(const struct path *state, const struct game *game);

/*
 * Copies a save of `game` from another home to the backups, at once and not as a job. One that is
 * damaged, or equals the store's own save, is passed over. Returns false, with errno set, on
 * failure. `store` must not be NULL, but needs only its `library` and `state`.
 */
bool save_add_as_backup(struct store *store, const struct game *game, const struct path *path);

/* Loads the game's save. Returns false, with nothing to free, if there is no usable one. */
bool save_load(struct store *store, const struct game *game, struct saved_game *save,
               struct progress *progress);

/* Loads the newest save of any game. Returns false, with nothing to free, if none is usable. */
bool save_load_newest(struct store *store, struct saved_game *save, struct progress *progress);

/*
 * Loads the game's backup called `name` (see backups_list). Returns false, with nothing to free, if
 * it is not usable. Sets the origin and the time in any case. `store` must not be NULL.
 */
bool save_load_backup(struct store *store, const struct game *game, const char *name,
                      struct saved_game *save, struct progress *progress);

/*
 * Has the store save the first `length` inputs of the session, and then remove the backup that the
 * match was continued from, if any. Gives `notes` (the replay's metadata) a save id if it has none,
 * and sets its `expires`. Pass the same `origin`, which this updates, each time that one match is
 * saved. An id starts with the time, in seconds since 1970, at which the match or its run was first
 * saved, however often it has been continued since.
 */
void save_write(struct store *store, const struct session *session, long length,
                struct notes *notes, struct save_origin *origin);

/*
 * Returns whether the store has found, while saving the match that has these notes, that another
 * copy of the program went on from the same save first (see store/continued.h). It returns true
 * once for each such finding, and reads no file.
 */
bool save_is_second_start(struct store *store, const struct notes *notes);

/*
 * Has the store remove the save of a match that is over, and any backup that it was continued from.
 * A save that another match has written in the meantime stays.
 */
void save_remove(struct store *store, const struct game *game, struct save_origin *origin);

#endif
