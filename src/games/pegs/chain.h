/* Walks through every move that one peg can make: each run of jumps, depth first. */
#ifndef GAMES_PEGS_CHAIN_H
#define GAMES_PEGS_CHAIN_H

#include "games/pegs/analysis.h"
#include "search/solver.h"

struct chain {
    const struct analysis *analysis;
    uint64_t position[MAX_WORDS]; /* after the jumps */
    int origin, length;
    const struct leap *leaps[MAX_HOLES];
};

void chain_start(struct chain *chain, const struct analysis *analysis, const uint64_t *position,
                 int origin);

/*
 * Goes to the next move, which differs from some earlier one by its last jump alone. Unless
 * `onward`, it skips those that begin with this one. False when there is none left.
 */
bool chain_next(struct chain *chain, bool onward);

/* False if memory runs out. */
bool chain_write(const struct chain *chain, struct play *play);

/*
 * Looks for a move that wins with so many jumps, by the peg in the hole `origin` or, if that is -1,
 * by any. The chain then holds it. No such move is VERDICT_UNWINNABLE.
 */
enum verdict chain_find_sweep(struct chain *chain, const struct analysis *analysis,
                              const uint64_t *position, int origin, int jumps,
                              struct budget *budget);

#endif
