/*
 * The simulated player's plan: an input for every tick, which it edits when the game goes otherwise
 * than it expected. It assumes that keys act at once, and for as long as they are down.
 */
#ifndef PLAYER_PLANNER_H
#define PLAYER_PLANNER_H

#include "core/session.h"

/* The length of the longest plan. */
enum { PLAN_MAX_TICKS = 9000 };

/* A plan, and the memory in which edits of it are tried. */
struct planner {
    const struct level *level;
    input_bits inputs[PLAN_MAX_TICKS]; /* by tick; those in the past are what was intended then */
    float estimates[PLAN_MAX_TICKS];   /* the solver's estimate that each input should lead to */
    int length;                        /* in ticks */
    int aimed;       /* the tick of the latest change of keys that has been timed with care */
    int solved_tick; /* when the solver was last asked */
    struct state *scratch;
    void *estimate_cache; /* belongs to the game's `estimate` hook */
};

/* Starts from a play that wins. Returns false if memory runs out. Call planner_free in any case. */
bool planner_start(struct planner *planner, const struct level *level, const struct play *play);

/* Frees what the planner owns. */
void planner_free(struct planner *planner);

/* Returns the input that is planned for a tick, which is 0 outside the plan. */
input_bits planner_input(const struct planner *planner, int tick);

/* Tries the plan's next seconds from `present`, the state expected at `now`, and corrects them. */
void planner_revise(struct planner *planner, const struct state *present, int now);

#endif
