/* What the player has achieved on a level: par, their bests, the ghost, and the verdict on a win.
 */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "host/host.h"
#include "match/ghost.h"
#include "match/match.h"
#include "store/records.h"
#include "ui/task.h"

struct results {
    /* Set these two before results_load. */
    struct store *store;
    const struct host *host; /* NULL on the player's own machine */

    double par;
    double bests[RECORD_CLASSES];
    struct ghost ghost;
    enum record_class ghost_class; /* RECORD_CLASSES unless the ghost is a record's */
    char verdict[192];             /* on the latest win */
    struct task *ranking, *tracing;
};

/* Runs plays, so it belongs in a task. `rival` is for a mode with GHOST_OF_RIVAL. */
void results_load(struct results *results, const struct catalogue *catalogue,
                  const struct match *match, const struct play *rival, struct progress *progress);
void results_free(struct results *results);

/* Stores the win and gives the verdict at once. The rank and a new ghost follow, through
 * results_tend. */
void results_take_win(struct results *results, const struct match *match, struct tasks *tasks);
void results_tend(struct results *results);
/* For a new attempt. */
void results_forget_verdict(struct results *results);

#endif
