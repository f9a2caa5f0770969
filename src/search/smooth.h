/* Removes needless changes of input from a solution that a search found for a real-time game. */
#ifndef SEARCH_SMOOTH_H
#define SEARCH_SMOOTH_H

#include "search/solver.h"

/*
 * Edits `inputs` in place so that it changes less often. The `count` inputs, each held for `hold`
 * ticks, must win from the request's state. Afterwards they still win, and no later. Returns how
 * many of them are still needed. They are left unchanged if there are more than 300 or memory runs
 * out.
 */
size_t smooth_play(const struct search_request *request, input_bits *inputs, size_t count,
                   int hold);

#endif
