/*
 * The search that the real-time games share: best first, over inputs held for a few ticks, with
 * similar states merged. Any one strategy can stall, so it starts again with others, and with more
 * room each time. Merging loses states, so running out of them proves nothing.
 */
#ifndef SEARCH_BEST_FIRST_H
#define SEARCH_BEST_FIRST_H

#include "search/solver.h"

/* How alike two states must be to share a signature. */
enum grain { GRAIN_REGION, GRAIN_COARSE, GRAIN_FINE };

struct guide {
    const input_bits *inputs;
    size_t input_count;
    /* Roughly how many ticks are left to win. `notes` is zeroed at first, and freed with free(). */
    double (*estimate)(const struct level *level, const struct state *state, void **notes,
                       struct budget *budget);
    uint64_t (*signature)(const struct level *level, const struct state *state, enum grain grain);
    /* Optional: how near a state is to a loss, from 0 to 1. */
    double (*risk)(const struct state *state);
    /* Optional: true only with a proof that the state cannot win. */
    bool (*is_hopeless)(const struct level *level, const struct state *state);
};

enum verdict best_first_search(const struct search_request *request, struct play *answer);

#endif
