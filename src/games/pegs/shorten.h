/*
 * Looks for a solution of peg solitaire with fewer moves. Successive jumps by one peg are one move.
 */
#ifndef GAMES_PEGS_SHORTEN_H
#define GAMES_PEGS_SHORTEN_H

#include "games/pegs/symmetry.h"
#include "search/solver.h"

/*
 * Replaces `solution`, a list of jumps that wins from the state `from`, with the shortest that can
 * be found within the budget. Returns true if the resulting solution is proven to have the fewest
 * moves, whether or not it changed. If the budget or the memory runs out it returns false;
 * `solution` then still wins, and may have been shortened.
 */
bool shorten_solution(const struct symmetry_table *symmetries, const struct pegs_state *from,
                      struct search_budget *budget, struct play *solution);

#endif
