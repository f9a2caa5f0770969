#include "tasks/seek_task.h"

#include "base/language.h"

struct seek_work seek_work_new(const struct seekable_replay *seekable, long position)
{
    struct seek_work work = {.position = position};
    work.failed = !seekable_copy(&work.seekable, seekable);
    return work;
}

static void run(void *context, struct progress *progress)
{
    struct seek_work *work = context;
    work->failed = work->failed || !seekable_seek(&work->seekable, work->position, progress);
}

static void free_work(void *context)
{
    seekable_free(&((struct seek_work *)context)->seekable);
}

const struct task_type seek_task = {
    .label = N_("Seeking"), .size = sizeof(struct seek_work), .run = run, .free = free_work};
