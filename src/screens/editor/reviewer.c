#include "screens/editor/reviewer.h"

#include "base/language.h"
#include "core/score.h"

static void run(void *context, struct progress *progress)
{
    struct review_work *work = context;
    if (work->text.failed)
        (void)FAIL_MEMORY(&work->review.problem);
    else if (work->text.length > 0)
        work->review = review_read(work->games, &work->text, progress);
    if (work->proves)
        review_run_play(&work->review, progress);
}

static void free_work(void *context)
{
    struct review_work *work = context;
    buffer_free(&work->text);
    replay_free(&work->review.replay);
}

const struct task_type review_task = {.label = N_("Checking the level"),
                                      .size = sizeof(struct review_work),
                                      .run = run,
                                      .free = free_work};

struct review_work review_work_new(const struct document *document, bool proves)
{
    struct review_work work = {document->library->games, .hash = document->hash, proves};
    buffer_add(&work.text, document->history.text.bytes, document->history.text.length);
    return work;
}

void reviewer_free(struct reviewer *reviewer)
{
    task_drop(&reviewer->reading);
    task_drop(&reviewer->proving);
    replay_free(&reviewer->review.replay);
}

void reviewer_take(struct reviewer *reviewer, struct review_work *work)
{
    struct reviewer taken = {work->review, work->hash,
                             reviewer->play_has_won || work->review.play_check == PLAY_CHECK_WINS};
    work->review = (struct review){0};
    reviewer_free(reviewer);
    *reviewer = taken;
}

bool reviewer_is_current(const struct reviewer *reviewer, const struct document *document)
{
    return reviewer->hash == document->hash;
}

struct level *reviewer_level(const struct reviewer *reviewer, const struct document *document)
{
    struct level *level = reviewer->review.replay.level;
    return level && level->game == document->draft.game ? level : NULL;
}

static void start_proving(struct reviewer *reviewer, struct tasks *tasks)
{
    struct review_work work = {.hash = reviewer->hash,
                               .proves = true,
                               .review = {.play_check = PLAY_CHECK_PENDING, .score = NO_SCORE}};
    if (replay_copy(&work.review.replay, &reviewer->review.replay))
        reviewer->proving = task_start(tasks, &review_task, &work);
}

/*
 * A reading is short, and is left to finish, so that a burst of keys still brings new pictures. A
 * proof can take minutes, and is dropped as soon as it is out of date.
 */
void reviewer_update(struct reviewer *reviewer, const struct document *document,
                     struct tasks *tasks)
{
    struct review_work *done =
        task_result(reviewer->reading ? reviewer->reading : reviewer->proving);
    if (done)
        reviewer_take(reviewer, done);
    if (reviewer->reading)
        return;
    if (!reviewer_is_current(reviewer, document)) {
        struct review_work work = review_work_new(document, false);
        task_drop(&reviewer->proving);
        reviewer->reading = task_start(tasks, &review_task, &work);
    } else if (reviewer->review.play_check == PLAY_CHECK_PENDING && !reviewer->proving) {
        start_proving(reviewer, tasks);
    }
}
