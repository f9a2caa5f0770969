/*
 * Keeps an assumed key from causing a loss or a hit.
 *
 * On a terminal that reports no key releases, input/glide.h assumes that a direction is still held.
 * The guard runs the game's rules ahead on a copy of the state, and drops an assumed direction if
 * stopping now is safe and no way of going on is. So the player stops just short of the last safe
 * place, and goes on if the danger passes.
 *
 * It never chooses a way for the player, and cares for nothing short of a loss or a hit.
 */
#ifndef MATCH_GUARD_H
#define MATCH_GUARD_H

#include "core/level.h"
#include "input/glide.h"

/*
 * Returns the `input` for the next tick (one step of the rules) from `state`, less the assumed
 * directions that should be dropped. `step` is what glide_tick proposed for that tick. `scratch`
 * must point to two states of the level's size, which are overwritten. A level whose state exceeds
 * 32 kB is not guarded.
 */
input_bits guard_input(const struct level *level, const struct state *state, input_bits input,
                       struct glide_step step, struct state *const scratch[2]);

#endif
