#include "search/solver_best.h"

#include "base/memory.h"
#include "search/runner.h"
#include "search/solver.h"

/* The most positions to examine. A real-time game gets fewer, since each takes several ticks. */
enum { REAL_TIME_POSITIONS = 1000000, BOARD_POSITIONS = 3000000 };

/* The argument and the result of one search. */
struct best_search {
    const struct level *level;
    struct solver_best best;
};

static void search(void *work, struct progress *progress)
{
    struct best_search *search = work;
    const struct level *level = search->level;
    struct search_budget budget = {level->game->real_time ? REAL_TIME_POSITIONS : BOARD_POSITIONS,
                                   progress};
    unsigned failures = memory_failures();
    struct session session;
    struct play play = {0};
    if (!session_start(&session, level))
        return;
    bool won = solve((struct search_request){.level = level,
                                             .from = session.state,
                                             .budget = &budget,
                                             .style = STYLE_SHORTEST},
                     &play) == VERDICT_WON;
    if (session_replay(&session, &play, progress) && memory_failures() == failures &&
        !progress_is_cancelled(progress))
        search->best = (struct solver_best){won ? level->game->score(session.state) : NO_SCORE,
                                            won && budget.proved_shortest};
    play_free(&play);
    session_free(&session);
}

struct solver_best solver_best_search(const struct level *level, struct progress *progress)
{
    struct best_search work = {level};
    search_run((struct search_job){search, &work, progress});
    return work.best;
}
