#include "screens/editor/review_cache.h"

#include <string.h>

#include "base/language.h"
#include "core/score.h"

/* If memory runs out, the level stays untitled. */
static void name_after_file(struct level *level, const struct buffer *file_name)
{
    char *name = level_allocate(level, file_name->length + 1, 1);
    if (name)
        level_set_default_name(level, memcpy(name, file_name->bytes, file_name->length));
}

static void run(void *context, struct progress *progress)
{
    struct review_work *work = context;
    if (work->text.failed)
        (void)FAIL_MEMORY(&work->review.problem);
    else if (work->text.length > 0)
        work->review = review_read(work->games, &work->text, progress);
    if (work->review.replay.level && work->file_name.length > 0)
        name_after_file(work->review.replay.level, &work->file_name);
    if (work->runs_play)
        review_run_play(&work->review, progress);
}

static void free_work(void *context)
{
    struct review_work *work = context;
    buffer_free(&work->text);
    buffer_free(&work->file_name);
    replay_free(&work->review.replay);
}

const struct task_type review_task = {.label = N_("Checking the level"),
                                      .size = sizeof(struct review_work),
                                      .run = run,
                                      .free = free_work};

struct review_work review_work_new(const struct document *document, bool runs_play)
{
    struct review_work work = {
        .games = document->library->games, .hash = document->hash, .runs_play = runs_play};
    buffer_add(&work.text, document->history.text.bytes, document->history.text.length);
    buffer_add_printable(&work.file_name, path_name(&document->file.path));
    return work;
}

void review_cache_free(struct review_cache *cache)
{
    task_drop(&cache->read_task);
    task_drop(&cache->play_task);
    replay_free(&cache->review.replay);
}

void review_cache_take(struct review_cache *cache, struct review_work *work)
{
    struct review_cache taken = {work->review, work->hash,
                                 cache->play_has_won || work->review.play_check == PLAY_CHECK_WINS};
    work->review = (struct review){0};
    review_cache_free(cache);
    *cache = taken;
}

bool review_cache_is_current(const struct review_cache *cache, const struct document *document)
{
    return cache->hash == document->hash;
}

struct level *review_cache_level(const struct review_cache *cache, const struct document *document)
{
    struct level *level = cache->review.replay.level;
    return level && level->game == document->draft.game ? level : NULL;
}

/* Starts a task that runs the play of the present review, on a copy of its replay. */
static void start_play_check(struct review_cache *cache, struct tasks *tasks)
{
    struct review_work work = {.hash = cache->hash,
                               .runs_play = true,
                               .review = {.play_check = PLAY_CHECK_PENDING, .score = NO_SCORE}};
    if (replay_copy(&work.review.replay, &cache->review.replay))
        cache->play_task = task_start(tasks, &review_task, &work);
}

/*
 * Reading is quick, so an outdated read is left to finish, and a burst of keys still brings new
 * pictures. Running a play can take minutes, so that task is dropped as soon as it is outdated.
 */
void review_cache_update(struct review_cache *cache, const struct document *document,
                         struct tasks *tasks)
{
    struct review_work *done = task_result(cache->read_task ? cache->read_task : cache->play_task);
    if (done)
        review_cache_take(cache, done);
    if (cache->read_task)
        return;
    if (!review_cache_is_current(cache, document)) {
        struct review_work work = review_work_new(document, false);
        task_drop(&cache->play_task);
        cache->read_task = task_start(tasks, &review_task, &work);
    } else if (cache->review.play_check == PLAY_CHECK_PENDING && !cache->play_task) {
        start_play_check(cache, tasks);
    }
}
