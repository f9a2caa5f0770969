/*
 * The physics of the player's character in Lava Run: running, jumping, riding platforms and
 * cracking blocks.
 */
#ifndef GAMES_LAVA_BODY_H
#define GAMES_LAVA_BODY_H

#include "games/lava/rules.h"

/*
 * Moves the player by one step of the simulation, and cracks any crumbling block that they land on.
 * Call this function after the platforms have moved. Returns LAVA_SPRUNG if a spring threw the
 * player, and otherwise 0.
 */
unsigned body_move(const struct course *course, struct lava_state *state, input_bits input);

/*
 * Returns whether the player is in the air. A bounce on a spring does not count as landing, so that
 * the controls keep a jump's direction through the bounce.
 */
bool body_is_airborne(const struct course *course, const struct lava_state *state);

/*
 * Ages the cracked and fallen blocks by one tick. A fallen block does not grow back while the
 * player is in its cell.
 */
void body_age_blocks(const struct course *course, struct lava_state *state);

#endif
