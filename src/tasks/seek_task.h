/*
 * Seeks to a given number of inputs into a replay (a level with its recorded inputs), as a
 * background task. The task works on a copy, so that cancelling it leaves the original where it
 * was.
 */
#ifndef TASKS_SEEK_TASK_H
#define TASKS_SEEK_TASK_H

#include "core/seekable_replay.h"
#include "tasks/task.h"

/* The arguments and the result of a seek_task. */
struct seek_work {
    struct seekable_replay seekable; /* the copy, which the work owns */
    long position;                   /* where to seek to, as a number of inputs from the start */
    bool failed;                     /* memory ran out, or the task was cancelled */
};

/* The type of task that seeks. Its work is a struct seek_work. */
extern const struct task_type seek_task;

/*
 * Returns the work for seeking a copy of `seekable` to `position`, to pass to task_start. If the
 * copy cannot be made, `failed` is set and the task will do nothing.
 */
struct seek_work seek_work_new(const struct seekable_replay *seekable, long position);

#endif
