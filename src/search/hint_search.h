/*
 * The search behind a hint in a board game. It finds a way to win from the current position (the
 * state of the board) or, if there is none, how many moves the player must undo to have one again.
 */
#ifndef SEARCH_HINT_SEARCH_H
#define SEARCH_HINT_SEARCH_H

#include "search/solver.h"

/* What a search found out about a position. */
struct search_result {
    enum verdict verdict; /* on the position itself */
    struct play solution; /* with VERDICT_WON, the inputs that win; the caller frees it */
    /*
     * With VERDICT_UNWINNABLE, the verdict on the position `undos` moves back, which is the latest
     * one that was not proved unwinnable. If this too is VERDICT_UNWINNABLE, no undoing helps, and
     * `undos` is one more than the number of moves that can be undone.
     */
    enum verdict earlier_verdict;
    size_t undos;
    bool proved_shortest; /* no shorter solution exists; search_for_hint never sets it */
};

/*
 * Solves the session's position and, if that is unwinnable, earlier ones. The budget is reset
 * before each of those searches, so its limit applies to each separately. `cache` may be NULL.
 */
struct search_result search_for_hint(const struct session *session, struct solver_cache *cache,
                                     struct search_budget *budget);

#endif
