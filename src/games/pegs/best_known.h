/* The shortest known solutions of the peg solitaire boards that come with the program. */
#ifndef GAMES_PEGS_BEST_KNOWN_H
#define GAMES_PEGS_BEST_KNOWN_H

#include "core/level.h"

/*
 * The fewest moves that the solver has found for a board. This may be fewer than the board's par,
 * which is the score that players are asked to match.
 */
struct best_known {
    int moves;   /* 0 if the board does not come with the program */
    bool proven; /* the solver has shown that no solution is shorter */
};

/*
 * Returns the fewest moves known for a level, or a zeroed struct if none are known. The level is
 * looked up by its contents, so an edited board has no entry.
 */
struct best_known best_known_of(const struct level *level);

#endif
