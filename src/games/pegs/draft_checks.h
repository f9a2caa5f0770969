/* The checks that a generated board of Last One must pass. */
#ifndef GAMES_PEGS_DRAFT_CHECKS_H
#define GAMES_PEGS_DRAFT_CHECKS_H

#include "core/replay.h"

/*
 * Plays fifty games with any jump that is legal, chosen by numbers that depend only on the board.
 * Stores the win with the fewest moves in `play`, which must be empty, and returns whether there
 * was one.
 */
bool pegs_play_any_jumps(const struct level *level, struct play *play, struct progress *progress);

/*
 * Returns whether the play of a draft makes a par that is worth aiming at. At least a fifth of its
 * jumps must go on with the same peg, and another order of them must win in more moves, which
 * proves that not every win takes gold.
 */
bool pegs_par_needs_planning(const struct replay *draft);

/*
 * Returns whether a draft is as hard as its length promises, which keeps the days of a week in
 * order. Random jumps must sometimes win a short game that ends with one peg, and must hardly ever
 * win a long one.
 */
bool pegs_luck_suits_length(const struct replay *draft);

#endif
