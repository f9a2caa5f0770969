/*
 * A ledger holds what a game's records cannot tell: the result of each daily level, and the longest
 * runs. A daily result is kept as figures and not as a replay, since a later release may generate
 * another level for its date.
 *
 * The file is ledgers/GAME. Each line is "DATE SCORE PAR ASSISTANCE SLOWED ON-THE-DAY", or "arcade"
 * or "endless" followed by the wins and the lives. Any other line is kept as it is.
 */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include "core/score.h"
#include "match/mode.h"
#include "store/store.h"

struct day_result {
    int date;
    double score, par;
    unsigned assistance;
    int slowed;
    bool on_the_day; /* some win of it was, so it counts for a streak */
};

struct run_best {
    int wins;
    int lives; /* that were left then */
};

/* Zeroed, it is empty. */
struct ledger {
    struct day_result *days; /* by date */
    size_t count, capacity;
    struct run_best runs[RUN_KINDS];
    struct buffer strange_lines; /* kept as they are */
};

/*
 * Fills `ledger` from the store, after importing the results of release 1.0 if that is still to be
 * done. A failure is reported through the store's messages. Call ledger_free in any case.
 */
void ledger_load(struct ledger *ledger, struct store *store, const struct game *game,
                 struct progress *progress);

/* Frees what the ledger holds, and leaves it empty. */
void ledger_free(struct ledger *ledger);

/* Adds a daily result in memory only. Of two results for one date, the better is kept. */
void ledger_add_day(struct ledger *ledger, struct day_result day);

/* Makes `run` the best of its kind, in memory only, if it beats the best so far. */
void ledger_add_run(struct ledger *ledger, enum run_kind kind, struct run_best run);

/* Calls ledger_add_day, and has the store add the result to the game's file. */
void ledger_enter_day(struct ledger *ledger, struct store *store, const struct game *game,
                      struct day_result day);

/* Calls ledger_add_run, and has the store add the run to the game's file. */
void ledger_enter_run(struct ledger *ledger, struct store *store, const struct game *game,
                      enum run_kind kind, struct run_best run);

/*
 * Adds the results in the file at `path` to `ledger`. A missing file counts as empty. Returns
 * false, with errno set, if the file cannot be read.
 */
bool ledger_read_file(struct ledger *ledger, const struct path *path);

/*
 * Adds the results in `ledger` to the file at `path`, whose folder the caller has locked. An empty
 * ledger creates no file. Returns false on failure.
 */
bool ledger_add_to_file(const struct ledger *ledger, const struct path *path);

/* NULL if that day's level has not been won. */
const struct day_result *ledger_day(const struct ledger *ledger, int date);

/* Days in a row that were won on the day. Today may still be open. */
int ledger_streak(const struct ledger *ledger, int today);
int ledger_longest_streak(const struct ledger *ledger);

static inline struct notes day_notes(const struct day_result *day)
{
    return (struct notes){day->assistance, day->slowed};
}

enum medal day_medal(const struct day_result *day);

/* Such as "12.40 s, gold". */
void day_describe(const struct game *game, const struct day_result *day, char *text, size_t size);

/* Such as "7 rounds", or "12 levels, with 2 lives left". */
void run_describe(enum run_kind kind, struct run_best run, char *text, size_t size);

#endif
