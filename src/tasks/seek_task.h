/* Winding a tape as a task. It winds a copy, so that cancelling leaves the tape where it was. */
#ifndef TASKS_SEEK_TASK_H
#define TASKS_SEEK_TASK_H

#include "core/seekable_replay.h"
#include "tasks/task.h"

struct seek_work {
    struct seekable_replay seekable;
    long position;
    bool failed; /* for lack of memory */
};

extern const struct task_type seek_task;

struct seek_work seek_work_new(const struct seekable_replay *seekable, long position);

#endif
