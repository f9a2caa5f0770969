/*
 * The search that the real-time games share. It is a best-first search in which each step holds one
 * input for a few ticks. A game supplies an estimate of the time left, which orders the states, and
 * a signature, by which similar states are merged. Merging discards states, so running out of them
 * does not prove that a level is unwinnable.
 *
 * Any one set of weights can get stuck, so the search restarts with each of several strategies in
 * turn, and then goes through them again with a higher limit on the number of states to examine.
 *
 * A search for STYLE_CALM looks for a play that a person could copy. It tries each input for
 * several lengths of time, charges for each change of input, and keeps a margin for error.
 */
#ifndef SEARCH_BEST_FIRST_H
#define SEARCH_BEST_FIRST_H

#include "search/solver.h"

/* How alike two states must be to have the same signature, from the loosest to the strictest. */
enum signature_detail {
    DETAIL_REGION, /* used to count visits to an area, so that the search leaves dead ends */
    DETAIL_COARSE, /* used to merge states */
    DETAIL_FINE,   /* used to merge states, by the strategies that are tried later */
};

/* What a game supplies to best_first_search. */
struct search_heuristics {
    const input_bits *inputs; /* the inputs to try from each state */
    size_t input_count;

    /*
     * Estimates how many ticks are left to win. `*cache` is NULL when a search begins. The hook may
     * set it to one allocation to use in later calls, which the search passes to free() at its end.
     */
    double (*estimate)(const struct level *level, const struct state *state, void **cache,
                       struct search_budget *budget);

    /* Returns a hash that is equal for states that are alike at the given level of detail. */
    uint64_t (*signature)(const struct level *level, const struct state *state,
                          enum signature_detail detail);

    /*
     * Returns how near the state is to a loss, from 0 to 1. Only a search for STYLE_CALM is
     * affected: it discards states whose risk is near 1. May be NULL.
     */
    double (*risk)(const struct state *state);

    /*
     * Returns true only if it is certain that the state cannot be won. It is called only on the
     * state that the search starts from, and is the only source of VERDICT_UNWINNABLE here. May be
     * NULL.
     */
    bool (*is_hopeless)(const struct level *level, const struct state *state);
};

/*
 * Searches with the heuristics of the level's game, and puts the winning inputs in `answer`. This
 * is a real-time game's `search` hook; other code calls solve().
 */
enum verdict best_first_search(const struct search_request *request, struct play *answer);

#endif
