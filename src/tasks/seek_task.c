#include "tasks/seek_task.h"

#include "base/language.h"

struct seek_work seek_work_new(const struct tape *tape, long position)
{
    struct seek_work work = {.position = position};
    work.failed = !tape_copy(&work.tape, tape);
    return work;
}

static void run(void *context, struct progress *progress)
{
    struct seek_work *work = context;
    work->failed = work->failed || !tape_seek(&work->tape, work->position, progress);
}

static void free_work(void *context)
{
    tape_free(&((struct seek_work *)context)->tape);
}

const struct task_type seek_task = {N_("Seeking"), sizeof(struct seek_work), run, free_work};
