/*
 * Finds what a room of Melting Key could do without. A thing is needed if the fewest moves would
 * change without it, or if it is a trap: a way to lose a game that could still be won. Without it
 * means that a lock, a drop, a candle or a mould is wall, and that a run of one-way doors or a
 * connected patch of hot floor is plain floor.
 */
#ifndef GAMES_KEY_NEEDLESS_H
#define GAMES_KEY_NEEDLESS_H

#include "games/key/analysis.h"

/*
 * Takes one needless thing out of a room that can be won, and renews its analysis. Returns false if
 * every thing is needed.
 */
bool remove_needless_thing(struct room_grid *grid, struct room_analysis *analysis);

/*
 * Walls up the floor that no play reaches, and the passages that end in nothing. One cell is left
 * behind a lock, so that the lock still looks like a door.
 */
void remove_needless_floor(struct room_grid *grid, const struct room_analysis *analysis);

#endif
