/*
 * Looks for a fast win of a real-time game that a person could still repeat: no input is shorter
 * than FAIR_HOLD_TICKS. It proves nothing, so a player may be faster.
 *
 * It begins with any win. Then it runs beam searches of growing width, each of which advances a set
 * of states in step with the clock and keeps only the most promising. Every win is trimmed, by
 * dropping the ticks that it can do without, and the fastest is the answer.
 */
#ifndef SEARCH_FASTEST_H
#define SEARCH_FASTEST_H

#include "search/solver.h"

/*
 * Puts the fastest win that it finds in `answer`. It ends by itself, or sooner with the best so far
 * when the budget is exhausted. solve() calls it for STYLE_SHORTEST.
 */
enum verdict fastest_search(const struct search_request *request, struct play *answer);

#endif
