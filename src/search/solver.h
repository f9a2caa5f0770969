/*
 * Finds a play (a list of inputs) that wins from a given state, proves that there is none, or gives
 * up. Each game has its own search. solve() calls it, and runs the answer through the game's rules
 * before it reports a win.
 *
 * A search is limited by a count of positions (the states that it examines), and each of its tables
 * by HASH_TABLE_MAX_BYTES. It reads no clock, so its result is the same on every machine. A caller
 * that wants a time limit, such as the commands with --timeout or a host, cancels the search
 * through its struct progress. A search that is cancelled while it shortens a win still gives that
 * win.
 */
#ifndef SEARCH_SOLVER_H
#define SEARCH_SOLVER_H

#include "base/hash_table.h"
#include "core/session.h"

/* The result of a search. */
enum verdict {
    VERDICT_WON,        /* it found a way to win */
    VERDICT_UNWINNABLE, /* it proved that there is none */
    VERDICT_UNKNOWN,    /* it gave up, was cancelled, or ran out of memory */
};

/* Counts and limits the positions that a search examines. A zeroed budget has no limit. */
struct search_budget {
    long limit;                /* in positions, or 0 for no limit */
    struct progress *progress; /* may be NULL; cancelling it exhausts the budget */
    long spent;                /* the positions examined so far */
    bool exhausted;            /* the search must stop */
    bool proved_shortest;      /* set by a search that ruled out every shorter play */
};

/* Counts `positions` more as examined. Returns false once the budget is exhausted. */
bool budget_spend(struct search_budget *budget, long positions);

/*
 * Results that later searches of the same level can reuse. Each game chooses how to encode a
 * position in the tables. A zeroed cache is empty.
 */
struct solver_cache {
    struct hash_table wins;   /* positions known to be winnable */
    struct hash_table losses; /* positions known to be unwinnable */
};

/*
 * Replaces the cache's losses with `losses`, in which every position must have been proved
 * unwinnable. The cache takes over the table's memory, and `*losses` is left empty.
 */
void solver_cache_keep_losses(struct solver_cache *cache, struct hash_table *losses);

/* Frees the cache's tables. */
void solver_cache_free(struct solver_cache *cache);

/* What kind of winning play a search should look for. */
enum play_style {
    STYLE_ANY,    /* any play that wins */
    STYLE_GENTLE, /* in a real-time game, each input lasts at least FAIR_HOLD_TICKS */
    /*
     * As STYLE_GENTLE, with inputs that last CALM_HOLD_TICKS on average, and with a margin for
     * error where the level allows one. In a board game, a play that is good enough to set the
     * level's par, the score that earns gold.
     */
    STYLE_CALM,
    STYLE_SHORTEST, /* as few moves as can be found, or a fast STYLE_GENTLE play */
};

enum {
    FAIR_HOLD_TICKS = 6,  /* the shortest input that a person can be expected to time */
    CALM_HOLD_TICKS = 12, /* the least average length of the inputs of a calm play */
};

/* The arguments of a search. */
struct search_request {
    const struct level *level;
    const struct state *from; /* the state to start at; a `search` hook never gets a won one */
    struct search_budget *budget;
    struct solver_cache *cache; /* may be NULL for solve(); a `search` hook always gets one */
    enum play_style style;
    bool skip_smoothing; /* the answer is not passed through smooth_play */
    /* For best_first_search: if not NULL, it tries only these, in place of the game's own. */
    const input_bits *inputs;
    size_t input_count;
};

/* A game's search. */
struct solver {
    /*
     * Searches, and with VERDICT_WON leaves the winning inputs in `answer`. It must return
     * VERDICT_UNWINNABLE only with a proof, and VERDICT_UNKNOWN if memory runs out.
     */
    enum verdict (*search)(const struct search_request *request, struct play *answer);

    /* What a real-time game supplies to the shared searches (search/best_first.h), or NULL. */
    const struct search_heuristics *heuristics;
};

/*
 * Searches for a win from `request.from`. `answer` must be empty. With VERDICT_WON it gets the
 * inputs that win from there, which are none if that state is already won, and the caller frees it;
 * otherwise it stays empty.
 */
enum verdict solve(struct search_request request, struct play *answer);

#endif
