/*
 * Chooses the rivals of a visitor who races alone. Each is a ghost: a stored win of the level,
 * whose inputs are replayed as if its player were racing.
 */
#ifndef HOST_RACE_RACE_GHOSTS_H
#define HOST_RACE_RACE_GHOSTS_H

#include "host/host.h"

/* Translators: the name of a ghost that plays a level at par. */
#define PAR_GHOST N_("Par")

/* The most ghosts in one heat (one level of a race). */
enum { MAX_RACE_GHOSTS = 3 };

/* The ghosts for one level. A zeroed struct has none. */
struct race_ghosts {
    struct race_ghost {
        char name[NAME_SIZE]; /* the name of the record's player, or PAR_GHOST */
        struct replay replay;
    } items[MAX_RACE_GHOSTS];
    int count;
};

/*
 * Fills an empty `ghosts` with records from the level's leaderboard: the best, the visitor's own,
 * and the one just above that. A visitor who has no record gets the best, the middle and the last.
 * No record is used twice, so there may be fewer than three. If no record can be loaded, the
 * solution that comes with the level is used, as PAR_GHOST. `ghosts` stays empty if the level
 * cannot be loaded. Checking the records takes time, so call this in a background task.
 */
void race_ghosts_load(struct race_ghosts *ghosts, const struct host *host, struct level_id id,
                      struct progress *progress);

/* Frees the ghosts' replays, and leaves the struct empty. */
void race_ghosts_free(struct race_ghosts *ghosts);

#endif
