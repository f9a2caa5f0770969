/* What the player has achieved on a level: par, their bests, the ghost, and the appraisal on a win.
 */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "host/host.h"
#include "match/match.h"
#include "match/track.h"
#include "screens/play/appraisal.h"
#include "store/ledger.h"
#include "store/records.h"
#include "tasks/task.h"

struct results {
    /* Set these before results_load. */
    const struct level_library *library;
    struct store *store;
    const struct host *host; /* NULL on the player's own machine */
    int today;
    double par; /* of a generated level, if its play is at hand; otherwise NO_SCORE */

    double bests[RECORD_CLASSES];
    struct track ghost;
    enum record_class ghost_class; /* RECORD_CLASSES unless the ghost is a record's */
    struct ledger ledger;          /* read only for a generated level, or a run */
    bool is_last_to_win;           /* of its pack */
    struct appraisal appraisal;    /* on the latest win */
    bool awaits_store;             /* to make good what it could not store of that */
    struct task *ranking, *tracing;
};

/* Runs plays, so it belongs in a task. `rival` is for a mode with GHOST_OF_RIVAL. */
void results_load(struct results *results, const struct match *match, const struct play *rival,
                  struct progress *progress);
void results_free(struct results *results);

/*
 * Stores the win and gives the appraisal at once. The rank and a new ghost follow, through
 * results_update.
 */
void results_take_win(struct results *results, const struct match *match, struct tasks *tasks);
void results_update(struct results *results, const struct match *match, struct tasks *tasks);

/* For a new attempt. */
void results_forget_appraisal(struct results *results);

/* Whether the totals of its pack follow this match, rather than another level. */
bool results_end_pack(const struct results *results, const struct match *match);

#endif
