/*
 * The player's results on the level being played: their best scores, the level's par (reference
 * score), the ghost (a stored play shown beside the live one), and the summary of the latest win.
 *
 * A win is summarised at once, on the assumption that it will be stored. A background task then
 * waits for the store, reads the record back and finds its rank. If the record is not on the disk,
 * the summary says so, and the task runs again once the store has caught up.
 */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "host/host.h"
#include "match/match.h"
#include "match/track.h"
#include "screens/play/win_summary.h"
#include "store/ledger.h"
#include "store/records.h"
#include "tasks/task.h"

/* The results on one level. The caller zeroes it and sets the first group of members. */
struct results {
    /* These inputs must be set before results_load. The pointers are borrowed. */
    const struct level_library *library;
    struct store *store;     /* NULL for a guest */
    const struct host *host; /* NULL on the player's own machine */
    int today;               /* the date, as in base/date.h */
    /* The par from a generated level's solution, or NO_SCORE. results_load finds any other. */
    double par;

    double bests[RECORD_CLASSES];  /* the best score in each class, or NO_SCORE */
    struct track ghost;            /* the ghost's positions; empty if there is no ghost */
    enum record_class ghost_class; /* RECORD_CLASSES unless the ghost is a record's */
    struct ledger ledger; /* daily results and best runs; loaded only for a daily level or a run */
    bool is_last_to_win;  /* this is the only level of its pack that had not been won */
    struct win_summary summary; /* of the latest win */
    bool waits_for_retry;       /* the store failed to write that win, and has not caught up */
    struct task *rank_task;     /* reads back the record and finds its rank; or NULL */
    struct task *ghost_task;    /* builds the ghost of a new record; or NULL */
};

/*
 * Loads par, the bests, the ledger and the ghost for `match`. This runs stored plays, which can be
 * slow, so call it from a task. `rival` is the ghost's play if the mode has GHOST_OF_RIVAL.
 */
void results_load(struct results *results, const struct match *match, const struct play *rival,
                  struct progress *progress);

/* Cancels the background tasks, and frees the ghost and the ledger. */
void results_free(struct results *results);

/*
 * Submits the match's win to the store and fills in `summary`, if the mode keeps records. The rank
 * and a new ghost arrive later, through results_update.
 */
void results_record_win(struct results *results, const struct match *match, struct tasks *tasks);

/* Collects the rank and the ghost from tasks that have finished. Call this before each frame. */
void results_update(struct results *results, const struct match *match, struct tasks *tasks);

/* Clears the summary and cancels the search for its rank. Call this when a new attempt begins. */
void results_clear_summary(struct results *results);

/* Returns whether the match is won and is followed by its pack's totals, not by another level. */
bool results_lead_to_totals(const struct results *results, const struct match *match);

#endif
