/* Finds a way to win from any state, proves that there is none, or gives up. */
#ifndef SEARCH_SOLVER_H
#define SEARCH_SOLVER_H

#include "base/table.h"
#include "core/session.h"

enum verdict { VERDICT_WON, VERDICT_UNWINNABLE, VERDICT_UNKNOWN };

/* What a search may spend, counted in positions looked at. Zeroed, it has no limit. */
struct budget {
    long limit;
    struct progress *progress; /* cancelling it exhausts the budget */
    long spent;
    bool exhausted;
    bool proved_least; /* set by a search for MANNER_SHORTEST that ruled out every shorter way */
};

/* False once the budget is exhausted. */
bool budget_spend(struct budget *budget, long positions);

/* What searches of one level have learnt, in a form of the game's own. Zeroed, it is nothing. */
struct solver_cache {
    struct table wins;
    struct table losses;
};

/* Takes over a table in which every position has been shown to be lost, in place of the last. */
void solver_cache_keep_losses(struct solver_cache *cache, struct table *losses);
void solver_cache_free(struct solver_cache *cache);

/* How kind to hands the play of a real-time game must be. */
enum manner {
    MANNER_ANY,
    MANNER_GENTLE, /* no input lasts under FAIR_HOLD_TICKS */
    MANNER_CALM, /* and they last CALM_HOLD_TICKS on average, with room for error if there is any */
    MANNER_SHORTEST, /* in a board game instead: as few moves as can be found */
};

enum { FAIR_HOLD_TICKS = 6, CALM_HOLD_TICKS = 12 };

struct search_request {
    const struct level *level;
    const struct state *from; /* still being played, or lost */
    struct budget *budget;
    struct solver_cache *cache;
    enum manner manner;
    bool roughly; /* the answer is left as it was found, unpolished */
};

/* A game's part. */
struct solver {
    /* Says VERDICT_UNWINNABLE only with a proof. Running out of memory is VERDICT_UNKNOWN. */
    enum verdict (*search)(const struct search_request *request, struct play *answer);
    const struct guide *guide; /* for best_first_search */
};

/*
 * `answer`, which must be empty, gets the further inputs. They have been replayed through the
 * game's `step` to a win before this says VERDICT_WON.
 */
enum verdict solve(struct search_request request, struct play *answer);

#endif
