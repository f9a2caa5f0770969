/*
 * Ranks positions of peg solitaire (arrangements of pegs; see analysis.h) for a beam search, which
 * keeps only the cheapest positions at each depth. No one heuristic suits every board, so searches
 * use the heuristics in turn.
 */
#ifndef GAMES_PEGS_HEURISTIC_H
#define GAMES_PEGS_HEURISTIC_H

#include "games/pegs/analysis.h"

/* How many different heuristics there are. */
enum { HEURISTIC_COUNT = 2 };

/* One heuristic, prepared for one board. */
struct beam_heuristic {
    const struct board_analysis *analysis;
    int hole_costs[MAX_HOLES]; /* what a peg in each hole adds to a position's cost */
};

/*
 * Prepares the heuristic with this number, which is taken modulo HEURISTIC_COUNT. `analysis` must
 * outlive the heuristic.
 */
void heuristic_init(struct beam_heuristic *heuristic, const struct board_analysis *analysis,
                    size_t number);

/*
 * Returns a position's cost; lower is more promising. Pegs far from where the game must end cost
 * more, and so do pegs with no neighbour to jump over.
 */
uint32_t heuristic_cost(const struct beam_heuristic *heuristic, const uint64_t *position);

/*
 * Sorts the `count` entries of `beam`, cheapest first. Each entry has a cost in its upper 32 bits,
 * and the number of a position in its lower 32.
 */
void beam_sort(uint64_t *beam, size_t count);

#endif
