/*
 * What a game's records cannot tell: how each daily level went, and the longest runs. A daily
 * result is kept as figures, since a later release may make another level for its date. It is
 * ledgers/GAME.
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

/* Also takes in the first release's daily and endless records. Call ledger_free in any case. */
void ledger_load(struct ledger *ledger, struct store *store, const struct game *game,
                 struct progress *progress);
void ledger_free(struct ledger *ledger);

/* These keep the better of the old and the new, here and in the store. */
void ledger_enter_day(struct ledger *ledger, struct store *store, const struct game *game,
                      struct day_result day);
void ledger_enter_run(struct ledger *ledger, struct store *store, const struct game *game,
                      enum run_kind kind, struct run_best run);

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
