/* The simulated player's plan: an input for every tick, which it mends as things turn out
 * otherwise. It assumes that keys act at once, and for as long as they are down. */
#ifndef PLAYER_PLANNER_H
#define PLAYER_PLANNER_H

#include "core/session.h"

enum { PLAN_MAX_TICKS = 9000 };

struct planner {
    const struct level *level;
    input_bits inputs[PLAN_MAX_TICKS]; /* by tick; those in the past are what was meant then */
    float promises[PLAN_MAX_TICKS];    /* the solver's estimate that each input was to lead to */
    int length;
    int aimed;       /* the tick of the latest change of keys that has been timed with care */
    int solved_tick; /* when the solver was last asked */
    struct state *scratch;
    void *notes; /* the estimate's */
};

/* Starts from a play that wins. False if memory runs out. */
bool planner_start(struct planner *planner, const struct level *level, const struct play *play);
void planner_free(struct planner *planner);

input_bits planner_input(const struct planner *planner, int tick);

/* Checks the next seconds of the plan against the state believed in at `now`, and mends them. */
void planner_think(struct planner *planner, const struct state *belief, int now);

#endif
