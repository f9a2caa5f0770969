/* The judges of a generated board of Last One. */
#ifndef GAMES_PEGS_CRITICS_H
#define GAMES_PEGS_CRITICS_H

#include "core/replay.h"

/*
 * Plays fifty games with any jump that is legal, chosen by numbers that depend only on the board.
 * Stores the win with the fewest moves in `play`, which must be empty, and returns whether there
 * was one.
 */
bool pegs_play_any_jumps(const struct level *level, struct play *play, struct progress *progress);

/*
 * Returns whether the replay's winning play still wins, in another number of moves, if two of its
 * successive jumps change places. If so, there is a win that falls short of the best.
 */
bool pegs_order_matters(const struct replay *replay);

#endif
