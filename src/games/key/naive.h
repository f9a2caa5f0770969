/*
 * The player of Melting Key who never plans. It leaves if it can walk to the exit, and otherwise
 * opens the nearest lock that fits. It presses the key into any empty mould first. When no lock
 * fits it takes the nearest wax, or failing that burns the key by one, or empties a mould.
 */
#ifndef GAMES_KEY_NAIVE_H
#define GAMES_KEY_NAIVE_H

#include "core/play.h"
#include "games/key/room_grid.h"

/*
 * Plays a map with a key of this length until the player has left or is stuck, and appends the
 * inputs to `play`. Returns whether the player left, which is false if memory runs out.
 */
bool melt_play_first_fit(const struct map *map, int length, struct play *play);

/* Returns whether this player finds the way out of a room that is being designed. */
bool melt_first_fit_wins(struct room_grid *grid);

/* Returns whether any of so many games is won by using the key on things in a random order. */
bool melt_guessing_wins(struct room_grid *grid, struct rng *rng, int games);

#endif
