/* How far the player has come in a pack, by their records. Working it out belongs in a task. */
#ifndef STORE_TOTALS_H
#define STORE_TOTALS_H

#include "core/score.h"
#include "store/store.h"

/* Of the bests on the levels that have been won and have a par. */
struct sum {
    int levels;
    double best, par;
};

struct totals {
    int levels, won; /* a bad level does not count */
    int medals[MEDAL_COUNT];
    struct sum seconds, moves;
};

struct totals totals_of(struct store *store, const struct level_library *library,
                        const struct pack *pack, struct progress *progress);

/* The first good level from `from` on that has no record; or a zeroed reference. */
struct level_id first_level_not_won(const struct store *store, const struct level_library *library,
                                    struct level_id from, struct progress *progress);

/*
 * Returns `wanted` itself, unless it stands for a whole pack. Then returns the pack's first level
 * that is not yet won, or else its first good level, or else its first.
 */
struct level_id first_level_to_play(const struct store *store, const struct level_library *library,
                                    struct level_id wanted, struct progress *progress);

#endif
