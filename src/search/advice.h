/* What a hint says in a board game: the way on, or how far back a way still was. */
#ifndef SEARCH_ADVICE_H
#define SEARCH_ADVICE_H

#include "search/solver.h"

struct advice {
    enum verdict verdict;
    struct play way; /* with VERDICT_WON */
    /*
     * With VERDICT_UNWINNABLE: what is known `undos` moves back. VERDICT_WON is the nearest
     * position that can win; VERDICT_UNKNOWN is the nearest that may; VERDICT_UNWINNABLE means that
     * none can.
     */
    enum verdict earlier;
    size_t undos;
    bool proved_least; /* as in the budget */
};

/* `session` is left alone. The budget's limit holds for each search by itself. */
struct advice advise(const struct session *session, struct solver_cache *cache,
                     struct budget *budget);

#endif
