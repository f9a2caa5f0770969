#include "tasks/search_task.h"

#include "base/language.h"
#include "search/runner.h"

static void search(void *context, struct progress *progress)
{
    struct search_work *work = context;
    struct search_budget budget = {work->most_positions, progress};
    struct search_request request = {.level = work->level,
                                     .from = work->session.state,
                                     .budget = &budget,
                                     .cache = &work->cache,
                                     .style = work->style};
    if (work->finds_undos)
        work->search_result = search_for_hint(&work->session, &work->cache, &budget);
    else
        work->search_result.verdict = solve(request, &work->search_result.solution);
    work->search_result.proved_shortest = budget.proved_shortest;
    /* The wins are few, and keep later hints on one path. The losses can fill a whole table. */
    if (search_has_runner())
        hash_table_free(&work->cache.losses);
}

static void run(void *context, struct progress *progress)
{
    struct search_work *work = context;
    work->search_result.verdict = VERDICT_UNKNOWN;
    search_run((struct search_job){search, work, progress});
}

static void free_work(void *context)
{
    struct search_work *work = context;
    play_free(&work->search_result.solution);
    solver_cache_free(&work->cache);
    session_free(&work->session);
    level_free(work->level);
}

const struct task_type search_task = {.label = N_("Searching"),
                                      .size = sizeof(struct search_work),
                                      .run = run,
                                      .free = free_work,
                                      .counts = COUNTS_POSITIONS};
