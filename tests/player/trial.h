/* One try at a level by the simulated player, through a link, the real decoder and a match. */
#ifndef PLAYER_TRIAL_H
#define PLAYER_TRIAL_H

#include "core/replay.h"
#include "input/keyboard.h"
#include "input/scheme.h"
#include "player/hands.h"

/* How the player plays, and on what terminal and link. */
struct conditions {
    enum style style;
    enum scheme scheme;
    int repeat_delay;       /* 0 for a terminal that reports releases */
    int round_trip, jitter; /* in milliseconds; each way adds up to half of the jitter */
    bool lag_off;           /* keys count at the tick when they arrive */
};

/* How a try went. */
struct try_result {
    bool won;
    struct play play; /* as the match logged it; the caller frees it */
};

/*
 * Plays one try, starting with the demo's play as the plan. `keyboard` keeps what it learns from
 * try to try. Returns false if memory runs out.
 */
bool trial_run(const struct replay *demo, const struct conditions *conditions,
               struct keyboard *keyboard, uint64_t seed, struct try_result *result);

#endif
