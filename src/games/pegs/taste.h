/* What makes a position promising. No one taste suits every board, so searches take them in turn.
 */
#ifndef GAMES_PEGS_TASTE_H
#define GAMES_PEGS_TASTE_H

#include "games/pegs/analysis.h"

enum { TASTE_COUNT = 2 };

struct taste {
    const struct analysis *analysis;
    int sprawl[MAX_HOLES]; /* what a peg in each hole adds to a position's cost */
};

/* The number is taken modulo TASTE_COUNT. */
void taste_start(struct taste *taste, const struct analysis *analysis, size_t number);

/* Pegs far from where they must end cost more, and so do pegs that have no neighbour. */
uint32_t taste_cost(const struct taste *taste, const uint64_t *position);

/* A beam's entries are each a cost in the upper half, above a number. This puts the cheapest first.
 */
void beam_sort(uint64_t *beam, size_t count);

#endif
