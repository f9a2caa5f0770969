/*
 * Computes from the player's records how far they have come in a pack (an ordered set of levels).
 * That can take long, so screens do it in a background task. A level is valid if its text can be
 * parsed. Every function here accepts a NULL store, which has no records.
 */
#ifndef STORE_TOTALS_H
#define STORE_TOTALS_H

#include "core/score.h"
#include "store/store.h"

/* The player's best scores and the pars (target scores), added up over won levels with a par. */
struct score_sum {
    int levels; /* how many levels were added up */
    double best, par;
};

/* The player's results in one pack. */
struct totals {
    int levels, won;          /* how many valid levels it has, and how many are won */
    int medals[MEDAL_COUNT];  /* how many won levels earned each enum medal */
    struct score_sum seconds; /* over the levels of action games */
    struct score_sum moves;   /* over the levels of board games */
};

/* Returns the player's results in `pack`. They are incomplete if `progress` is cancelled. */
struct totals totals_of(struct store *store, const struct level_library *library,
                        const struct pack *pack, struct progress *progress);

/*
 * Returns the first valid level without a record, from `from` to the end of its pack, or NO_LEVEL.
 * If `progress` is cancelled, it returns the level that it had reached.
 */
struct level_id first_level_not_won(const struct store *store, const struct level_library *library,
                                    struct level_id from, struct progress *progress);

/*
 * Returns `wanted` itself, unless it stands for a whole pack. Then returns the pack's first level
 * that is not yet won, or else its first valid level, or else its first.
 */
struct level_id first_level_to_play(const struct store *store, const struct level_library *library,
                                    struct level_id wanted, struct progress *progress);

#endif
