/*
 * The player's results on the level being played: their best scores, the level's par (reference
 * score), the ghost (a stored play shown beside the live one), and the summary of the latest win.
 *
 * A match is one level being played, and its mode (`match->mode`) is the way of playing, such as a
 * single level or a race. A run is a series of levels, as in arcade or endless play. Each level has
 * a separate record for each class of win: fair, slowed or assisted.
 *
 * A win is summarised at once, on the assumption that it will be stored. A background task then
 * waits for the store (the writer of the player's files), reads the record back and finds its rank.
 * If the record is not on the disk, the summary says so, and the task runs again once the store has
 * caught up.
 */
#ifndef SCREENS_PLAY_RESULTS_H
#define SCREENS_PLAY_RESULTS_H

#include "host/host.h"
#include "match/match.h"
#include "match/progress_chart.h"
#include "match/splits.h"
#include "match/track.h"
#include "screens/play/platinum_goal.h"
#include "screens/play/win_summary.h"
#include "store/ledger.h"
#include "store/records.h"
#include "tasks/task.h"

/* What is found out about a win by running its play again. */
struct win_details {
    enum record_class class; /* RECORD_CLASSES if there is no such win */
    double score;
    struct notes marks; /* as from notes_marks, so it owns nothing */
    struct splits splits;
    struct progress_chart chart; /* "" unless the level has a line to share */
};

/* The results on one level. The caller zeroes it and sets the first group of members. */
struct results {
    /* These members must be set before results_load. The pointers are borrowed. */
    const struct level_library *library;
    struct store *store;      /* NULL for a guest */
    const struct host *host;  /* NULL on the player's own machine */
    struct buffer *exit_text; /* gets each line to share, for printing on quitting */
    int today;                /* as in base/date.h; set it again before results_record_win */
    /*
     * The level's par, or NO_SCORE. The caller sets it from a generated level's solution, or else
     * to NO_SCORE. results_load then looks up the par of a level in a pack, or of a daily level
     * that has none yet.
     */
    double par;

    /* When the attempt had its first input, or its save was begun; 0 before that. */
    time_t attempt_start;

    /* The best score in each class, or NO_SCORE; all stay 0 if results_load returns early. */
    double bests[RECORD_CLASSES];
    struct platinum_goal platinum; /* zeroed if results_load returns early */
    struct win_details best_win;   /* the player's best, of the fairest class that has one */
    struct track ghost;            /* where the ghost is at each step; empty if there is no ghost */
    struct ledger ledger; /* daily results and best runs; loaded only for a daily level or a run */
    bool is_last_to_win;  /* this is the only level of its pack that had not been won */
    struct win_summary summary; /* of the latest win */
    bool waits_for_retry;       /* the store failed to write that win, and has not caught up */
    struct task *rank_task;     /* reads back the record and finds its rank; or NULL */
    struct task *details_task;  /* finds the details of the latest win, and its ghost; or NULL */
};

/*
 * Loads `par`, `bests`, `ledger` and `ghost` for `match`. This runs stored plays, which can be
 * slow, so call it from a task. `rival` is the ghost's play if the mode has GHOST_OF_RIVAL. If the
 * mode keeps no records, or the task is cancelled while it waits for the store, this returns early,
 * with nothing loaded but a rival's ghost. Returns false if a daily level's par cannot be worked
 * out, since a win would then be stored without its medal.
 */
bool results_load(struct results *results, const struct match *match, const struct play *rival,
                  struct progress *progress);

/* Cancels the background tasks, and frees the ghost and the ledger. */
void results_free(struct results *results);

/*
 * Clears `summary`. Then, if the mode keeps records, fills it in and submits the win to the store,
 * and also to the ledger and the host's leaderboard where those apply. The rank, the splits and a
 * new ghost arrive later, through results_update.
 */
void results_record_win(struct results *results, const struct match *match, struct tasks *tasks);

/*
 * Collects the rank, the splits and the ghost from tasks that have finished, and corrects `summary`
 * and `bests` by what is on the disk. Looks for the rank again once the store has recovered from a
 * failed write. Call this before each frame.
 */
void results_update(struct results *results, const struct match *match, struct tasks *tasks);

/* Clears the summary and cancels the search for its rank. Call this when a new attempt begins. */
void results_clear_summary(struct results *results);

/*
 * Returns whether the match is won and should be followed by the screen of totals for its pack (its
 * set of levels), not by another level. In a pack that is a series, and a mode with a
 * `pack_end_message`, that is so after the last level or, outside a run, after the only level that
 * had not been won.
 */
bool results_should_show_pack_totals(const struct results *results, const struct match *match);

/*
 * Returns whether a host's other visitors may see a match and its result. They may not if its level
 * is the visitor's own, since the keeper has approved neither its map nor its name.
 */
bool results_are_public(const struct match *match);

#endif
