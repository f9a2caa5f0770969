/*
 * The unfinished game of each kind is saves/GAME.plan. We overwrite that only while it is the very
 * file that we last wrote or continued; anything else found there is first copied to backups/.
 */
#ifndef STORE_SAVES_H
#define STORE_SAVES_H

#include <time.h>

#include "core/session.h"
#include "store/backups.h"
#include "store/store.h"

struct save {
    struct replay replay;
    struct origin origin;
    struct timespec time;
};

/* These return false if there is none that can be used. */
bool save_load(struct store *store, const struct game *game, struct save *save,
               struct progress *progress);
bool save_load_newest(struct store *store, struct save *save, struct progress *progress);
/* Loads the newest few, and returns how many. */
int save_load_backups(struct store *store, const struct game *game,
                      struct save saves[SHOWN_BACKUPS], struct progress *progress);

/* Saves the first `length` inputs. Gives the notes a save id if they have none. */
void save_write(struct store *store, const struct session *session, long length,
                struct notes *notes, struct origin *origin);

/* For a game that is over. */
void save_remove(struct store *store, const struct game *game, struct origin *origin);

#endif
