/* A search holds whatever input happened to come first. This smooths its twitches away. */
#ifndef SEARCH_SMOOTH_H
#define SEARCH_SMOOTH_H

#include "search/solver.h"

/*
 * `inputs` wins, with each held for `hold` ticks. Afterwards it still does, no later, and changes
 * less often. Returns how many are still needed. A long play is left as it is.
 */
size_t smooth_play(const struct search_request *request, input_bits *inputs, size_t count,
                   int hold);

#endif
