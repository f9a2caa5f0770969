#include "screens/play/platinum_goal.h"

#include "base/language.h"
#include "search/solver_best.h"

/* The work of the task that finds the solver's best. */
struct best_work {
    struct level *level;
    struct solver_best best;
};

static void find_best(void *context, struct progress *progress)
{
    struct best_work *work = context;
    work->best = solver_best_search(work->level, progress);
}

static void free_best_work(void *context)
{
    level_free(((struct best_work *)context)->level);
}

static const struct task_type best_task_type = {.label = N_("Searching"),
                                                .size = sizeof(struct best_work),
                                                .run = find_best,
                                                .free = free_best_work};

struct platinum_goal platinum_goal_load(const struct store *store, const struct level *level)
{
    return (struct platinum_goal){solver_best_load(store, level), NO_SCORE};
}

void platinum_goal_add_win(struct platinum_goal *goal, const struct replay *win, double score,
                           double par)
{
    goal->has_gold |= medal_for(score, par, &win->notes) == MEDAL_GOLD;
    if (win_is_clean(&win->play, &win->notes) &&
        (goal->clean_score == NO_SCORE || score < goal->clean_score))
        goal->clean_score = score;
}

bool platinum_goal_update(struct platinum_goal *goal, struct level *level, struct store *store,
                          struct tasks *tasks)
{
    if (goal->has_gold && goal->solver_best.score == 0 && !goal->was_searched) {
        goal->was_searched = true;
        goal->search = task_start(tasks, &best_task_type, &(struct best_work){level_share(level)});
    }
    const struct best_work *work = task_result(goal->search);
    if (!work)
        return false;
    goal->solver_best = work->best;
    if (work->best.score != 0)
        solver_best_store(store, level, work->best);
    task_drop(&goal->search);
    return true;
}
