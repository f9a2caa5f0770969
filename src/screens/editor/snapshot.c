#include "screens/editor/snapshot.h"

#include "base/language.h"
#include "view/view.h"

static void run(void *context, struct progress *progress)
{
    struct level_snapshot *snapshot = context;
    const struct view *view = snapshot->level->game->view;
    if (session_start(&snapshot->session, snapshot->level) && view->fast_forward)
        view->fast_forward(snapshot->level, snapshot->session.state, snapshot->seconds, progress);
}

static void free_snapshot(void *context)
{
    struct level_snapshot *snapshot = context;
    session_free(&snapshot->session);
    level_free(snapshot->level);
    *snapshot = (struct level_snapshot){0};
}

static const struct task_type snapshot_task = {.label = N_("Drawing the level"),
                                               .size = sizeof(struct level_snapshot),
                                               .run = run,
                                               .free = free_snapshot};

void snapshot_cache_free(struct snapshot_cache *cache)
{
    task_drop(&cache->task);
    free_snapshot(&cache->shown);
}

/* A task that is out of date is left to finish, so that the picture moves while a key is held. */
void snapshot_cache_update(struct snapshot_cache *cache, struct level *level, double seconds,
                           struct tasks *tasks)
{
    struct level_snapshot *done = task_result(cache->task);
    if (done) {
        struct level_snapshot snapshot = *done;
        *done = (struct level_snapshot){0};
        snapshot_cache_free(cache);
        cache->shown = snapshot;
    }
    if (!level)
        snapshot_cache_free(cache);
    else if (!cache->task && (cache->shown.level != level || cache->shown.seconds != seconds))
        cache->task = task_start(tasks, &snapshot_task,
                                 &(struct level_snapshot){level_share(level), seconds});
}
