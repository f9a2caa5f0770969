/* How the player's body moves, and what it does to the things that it stands on. */
#ifndef GAMES_LAVA_BODY_H
#define GAMES_LAVA_BODY_H

#include "games/lava/rules.h"

/* Moves the player for one step, after the platforms have moved. Returns events. */
unsigned body_move(const struct course *course, struct lava_state *state, input_bits input);

bool body_is_airborne(const struct course *course, const struct lava_state *state);

/* Once a tick: cracked blocks fall, and fallen ones grow back unless the player is in the way. */
void body_age_blocks(const struct course *course, struct lava_state *state);

#endif
