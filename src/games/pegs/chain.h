/*
 * An iterator over the moves that one peg can make in peg solitaire. A move is a chain of one or
 * more jumps, and the chains are visited depth first. A position is an arrangement of pegs;
 * analysis.h says how it is stored and how the holes are numbered.
 */
#ifndef GAMES_PEGS_CHAIN_H
#define GAMES_PEGS_CHAIN_H

#include "games/pegs/analysis.h"
#include "search/solver.h"

/* The move that the iterator is at. */
struct chain {
    const struct board_analysis *analysis;
    uint64_t position[MAX_WORDS]; /* after the chain's jumps */
    int origin;                   /* the hole in which the peg started */
    int length;                   /* how many of `jumps` are in use */
    const struct numbered_jump *jumps[MAX_HOLES];
};

/* Starts an empty chain for the peg in the hole `origin`. It copies `position`. */
void chain_start(struct chain *chain, const struct board_analysis *analysis,
                 const uint64_t *position, int origin);

/*
 * Advances to the next move, and returns false if there is none. If `extend` is false, it skips the
 * longer moves that begin with the current one. All but the last jump of the new move are those
 * that the chain had before, so a caller can keep a result for each length.
 */
bool chain_next(struct chain *chain, bool extend);

/*
 * Appends the chain's jumps to `play`, a list of inputs. Returns false if memory runs out, which
 * may leave some of the jumps appended.
 */
bool chain_add_to_play(const struct chain *chain, struct play *play);

/*
 * Looks for one move of exactly `jumps` jumps that wins, by the peg in the hole `origin` or, if
 * `origin` is -1, by any peg. `position` must have exactly `jumps` more pegs than a win leaves.
 * Returns VERDICT_WON and leaves the move in `chain`; or VERDICT_UNWINNABLE if there is no such
 * move; or VERDICT_UNKNOWN if the budget runs out.
 */
enum verdict chain_find_sweep(struct chain *chain, const struct board_analysis *analysis,
                              const uint64_t *position, int origin, int jumps,
                              struct search_budget *budget);

#endif
