/*
 * A lower bound on the moves needed to win a position of peg solitaire.
 *
 * A region is a small group of holes in which no peg can be jumped over by a jump that both starts
 * and ends outside it: a corner, two holes along an edge, or a square of four. While a region is
 * full, only a move that starts inside it can remove one of its pegs. So each full region that a
 * win must disturb needs a move of its own. A position is an arrangement of pegs, stored as in
 * analysis.h.
 */
#ifndef GAMES_PEGS_REGIONS_H
#define GAMES_PEGS_REGIONS_H

#include "games/pegs/analysis.h"

/* All the regions of one board, except those made only of holes that a win leaves filled. */
struct regions {
    size_t count;
    size_t words;                              /* in a position */
    uint64_t holes[4 * MAX_HOLES * MAX_WORDS]; /* each region as a position, smallest first */
};

/* Fills in the regions of a board. */
void regions_find(struct regions *regions, const struct board_analysis *analysis);

/* Returns a count of full regions that share no hole. A win needs at least so many moves. */
int regions_lower_bound(const struct regions *regions, const uint64_t *position);

#endif
