/* One try at a level by the simulated player, through a link, the real decoder and keyboard, and a
 * match. */
#ifndef PLAYER_TRIAL_H
#define PLAYER_TRIAL_H

#include "core/replay.h"
#include "input/keyboard.h"
#include "input/scheme.h"
#include "player/hands.h"

struct conditions {
    enum style style;
    enum scheme scheme;
    int repeat_delay;       /* 0 for a terminal that reports releases */
    int round_trip, jitter; /* in milliseconds; each way adds up to half of the jitter */
    bool lag_off;           /* keys count at the tick when they arrive */
};

struct try_result {
    bool won;
    struct play play; /* as it was logged */
};

/* The keyboard keeps what it learns from try to try. False if memory runs out. */
bool trial_run(const struct replay *demo, const struct conditions *conditions,
               struct keyboard *keyboard, uint64_t seed, struct try_result *result);

#endif
