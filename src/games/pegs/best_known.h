/* The fewest moves that the search has found for each shipped board, which may be fewer than par.
 */
#ifndef GAMES_PEGS_BEST_KNOWN_H
#define GAMES_PEGS_BEST_KNOWN_H

#include "core/level.h"

struct best_known {
    int moves;   /* 0 for any other board */
    bool proven; /* that no play has fewer */
};

struct best_known best_known_of(const struct level *level);

#endif
