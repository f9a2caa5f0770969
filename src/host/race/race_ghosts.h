/* The rivals of a visitor who races alone. */
#ifndef HOST_RACE_RACE_GHOSTS_H
#define HOST_RACE_RACE_GHOSTS_H

#include "host/host.h"

/* Translators: the name of a ghost that plays a level at par. */
#define PAR_GHOST N_("Par")

enum { MOST_RACE_GHOSTS = 3 };

/* Zeroed, there are none. */
struct race_ghosts {
    struct race_ghost {
        char name[NAME_SIZE];
        struct replay replay;
    } items[MOST_RACE_GHOSTS];
    int count;
};

/*
 * Takes the level's leader, the visitor's own place and the one above it; or, for a visitor without
 * a place, the middle and the last. If nobody has a place, the level's own play runs as "Par". It
 * replays them, and so belongs in a task.
 */
void race_ghosts_load(struct race_ghosts *ghosts, const struct host *host, struct level_id id,
                      struct progress *progress);
void race_ghosts_free(struct race_ghosts *ghosts);

#endif
