/* Looks ahead, so that a direction which is only assumed to be held never does the player harm. */
#ifndef MATCH_GUARD_H
#define MATCH_GUARD_H

#include "core/level.h"
#include "input/glide.h"

/*
 * Drops the assumed directions from one tick's input, if stopping now is safe and no way of going
 * on is. So the player stops just short of the last safe place, and goes on if the danger passes.
 * It overwrites the two states of `scratch`.
 */
input_bits guard_input(const struct level *level, const struct state *state, input_bits input,
                       struct glide_step step, struct state *const scratch[2]);

#endif
