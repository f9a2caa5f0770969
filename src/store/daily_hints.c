#include "store/daily_hints.h"

#include <unistd.h>

#include "levels/generated.h"
#include "system/file.h"

/* The file's name within the state folder, from the game's id and the date. */
#define HINT_FILE "hints/%s-%d"

static bool run_store(struct store *store, struct store_job *job)
{
    (void)store;
    return file_touch(&job->path);
}

void daily_hint_store(struct store *store, const struct level *level)
{
    struct store_job *job =
        store_job_new(store, HINT_FILE, level->game->id, daily_puzzle_date(level));
    if (!job)
        return;
    job->run = run_store;
    job->replaceable = true;
    store_submit(store, job);
}

bool daily_hint_was_given(struct store *store, const struct level *level, struct progress *progress)
{
    if (!store)
        return false;
    struct path path = store->state;
    return store_wait(store, progress) &&
           path_extend(&path, "/" HINT_FILE, level->game->id, daily_puzzle_date(level)) &&
           access(path.text, F_OK) == 0;
}
