#include "tasks/search_task.h"

#include "base/language.h"

static void run(void *context, struct progress *progress)
{
    struct search_work *work = context;
    struct budget budget = {work->most_positions, progress};
    struct search_request request = {.level = work->level,
                                     .from = work->session.state,
                                     .budget = &budget,
                                     .cache = &work->cache,
                                     .manner = work->manner};
    if (work->looks_back)
        work->advice = advise(&work->session, &work->cache, &budget);
    else
        work->advice.verdict = solve(request, &work->advice.way);
    work->advice.proved_least = budget.proved_least;
}

static void free_work(void *context)
{
    struct search_work *work = context;
    play_free(&work->advice.way);
    solver_cache_free(&work->cache);
    session_free(&work->session);
    level_free(work->level);
}

const struct task_type search_task = {.label = N_("Searching"),
                                      .size = sizeof(struct search_work),
                                      .run = run,
                                      .free = free_work,
                                      .counts = COUNTS_POSITIONS};
