/*
 * Tells a turn from a diagonal, on a terminal that reports no key releases.
 *
 * When a second direction key goes down, such a terminal never says whether the first one has gone
 * up. Players mean either about equally often, so any fixed answer would be wrong half of the time.
 * The rules are therefore run ahead on a copy of the state, and the older direction is kept unless
 * the newer one alone is the quicker way to win. The player is shown when it is dropped.
 */
#ifndef MATCH_DIAGONAL_H
#define MATCH_DIAGONAL_H

#include "core/level.h"
#include "input/glide.h"

/*
 * Returns whether `step.older` should be dropped from `input`, the input for the next tick from
 * `state`. `scratch` is a state of the level's size, which is overwritten.
 */
bool diagonal_is_turn(const struct level *level, const struct state *state, input_bits input,
                      struct glide_step step, struct state *scratch);

#endif
