/*
 * A lower bound on the moves that are left. No peg in a full region can be jumped over from
 * outside, so some move must begin there: a corner is one, as are two holes along an edge and a
 * square of four.
 */
#ifndef GAMES_PEGS_REGIONS_H
#define GAMES_PEGS_REGIONS_H

#include "games/pegs/analysis.h"

struct regions {
    size_t count, words;
    uint64_t holes[4 * MAX_HOLES * MAX_WORDS]; /* each region as a position, the smallest first */
};

void regions_find(struct regions *regions, const struct analysis *analysis);

/* Counts full regions that share no hole. */
int regions_bound(const struct regions *regions, const uint64_t *position);

#endif
