/*
 * A ledger holds the results of one of the five games that are not kept as records: the result of
 * each daily level, and the longest runs. A run is a series of levels played in arcade or endless
 * mode. A record is the replay of a best win, but a daily result is kept as numbers, since a later
 * release may generate another level for its date.
 *
 * The file is ledgers/GAME. Each line is "DATE SCORE PAR ASSISTANCE SLOWED ON-THE-DAY", with the
 * number of pauses after it if there were any, and then 1 for platinum; or "arcade" or "endless"
 * followed by the wins and the lives. Any other line is kept as it is. Results that only other
 * files hold are brought in by store/ledger_import.h.
 */
#ifndef STORE_LEDGER_H
#define STORE_LEDGER_H

#include "core/score.h"
#include "match/mode.h"
#include "store/store.h"

/* The player's best win of one daily level. */
struct day_result {
    int date;            /* as a number such as 20261225 */
    double score, par;   /* in seconds or moves; `par`, the target score, may be NO_SCORE */
    unsigned assistance; /* flags of enum assistance */
    int slowed;          /* by how many percent the game was slowed */
    int pauses;          /* how often the player paused */
    /* It counts for a streak: some win was begun on `date`, and came by the end of the next day. */
    bool on_the_day;
    bool has_platinum; /* the other medals follow from the score and the par */
};

/* How far an arcade or endless run got. */
struct run_best {
    int wins;  /* levels or rounds won */
    int lives; /* lives that were left after the last win */
};

/* One game's ledger in memory. Zeroed, it is empty. */
struct ledger {
    struct day_result *days; /* sorted by date; owned */
    size_t count, capacity;
    struct run_best runs[RUN_KINDS]; /* the best run of each kind */
    /*
     * Lines that were not understood. This buffer's `failed` flag is also set when `days` cannot
     * grow, so that an incomplete ledger is never written.
     */
    struct buffer unknown_lines;
};

/*
 * Fills `ledger` from the store, with any results that only the records or a copy of the file
 * hold. A NULL `store` gives an empty ledger. A file that cannot be read is reported through the
 * store's messages. Call ledger_free in any case.
 */
void ledger_load(struct ledger *ledger, struct store *store, const struct game *game,
                 struct progress *progress);

/* Frees what the ledger holds, and leaves it empty. */
void ledger_free(struct ledger *ledger);

/*
 * Adds a daily result in memory only. Of two results for one date, the better is kept, judged by
 * record class (store/records.h), then medal, then score. `on_the_day` is set if either had it.
 * Returns whether the ledger changed.
 */
bool ledger_add_day(struct ledger *ledger, struct day_result day);

/* If `run` beats the best of its kind, makes it the best, in memory only, and returns true. */
bool ledger_add_run(struct ledger *ledger, enum run_kind kind, struct run_best run);

/*
 * Calls ledger_add_day, and has the store add the result to the game's file. `store` may be NULL.
 */
void ledger_store_day(struct ledger *ledger, struct store *store, const struct game *game,
                      struct day_result day);

/* Calls ledger_add_run, and has the store add the run to the game's file. `store` may be NULL. */
void ledger_store_run(struct ledger *ledger, struct store *store, const struct game *game,
                      enum run_kind kind, struct run_best run);

/* Returns the path of the game's ledger in the state folder `state`; it is empty if too long. */
struct path ledger_path(const struct path *state, const struct game *game);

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

/*
 * Adds the results in the ledger's file `from` to the file `to`, whose folder the caller has
 * locked. Either may be missing. Doing it twice changes nothing. Returns false, with errno set, on
 * failure.
 */
bool ledger_merge_files(const struct path *from, const struct path *to);

/* Returns the result for `date`, or NULL if that day's level has not been won. */
const struct day_result *ledger_day(const struct ledger *ledger, int date);

/*
 * Returns how many days in a row, up to `today`, each count for a streak. If today's level
 * is not yet won, the count ends at yesterday.
 */
int ledger_streak(const struct ledger *ledger, int today);

/* Returns the most days in a row that ever counted for a streak. */
int ledger_longest_streak(const struct ledger *ledger);

/* Returns the marks of a daily result as a replay's notes (its metadata). */
static inline struct notes day_notes(const struct day_result *day)
{
    return (struct notes){day->assistance, day->slowed, day->pauses};
}

/* Returns the medal that a daily result earns. */
enum medal day_medal(const struct day_result *day);

/* Writes a win to `text` for the player, such as "12.40 s, gold (4 pauses)". */
void win_describe(const struct game *game, double score, enum medal medal, struct notes marks,
                  char *text, size_t size);

/* Writes a run to `text` for the player, such as "7 rounds" or "12 levels, with 2 lives left". */
void run_describe(enum run_kind kind, struct run_best run, char *text, size_t size);

#endif
