/* Runs a command's tasks against the clock, and shows their progress if standard error is a
 * terminal. */
#ifndef CONSOLE_TIME_LIMIT_H
#define CONSOLE_TIME_LIMIT_H

#include "base/event.h"
#include "tasks/task.h"

struct time_limit {
    struct tasks tasks;
    milliseconds start;
    struct task *task;
};

/* Reports a failure. */
bool time_limit_open(struct time_limit *limit);
void time_limit_close(struct time_limit *limit);

void time_limit_start_clock(struct time_limit *limit);

/*
 * Takes `work` over, and returns it finished; or NULL, if that takes until `seconds` after the
 * start of the clock. It lasts until the next call.
 */
void *time_limit_run(struct time_limit *limit, double seconds, const struct task_type *type,
                     void *work);

#endif
