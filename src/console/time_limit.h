/*
 * Runs a command's slow work, such as a search, as a task in another thread, and gives up on it at
 * a deadline. If standard error is a terminal, the progress is shown there after a second.
 */
#ifndef CONSOLE_TIME_LIMIT_H
#define CONSOLE_TIME_LIMIT_H

#include "base/event.h"
#include "tasks/task.h"

/* Runs one task at a time. Several in a row can share one allowance of time. */
struct time_limit {
    struct tasks tasks;
    milliseconds start; /* deadlines are counted from this time */
    struct task *task;  /* the latest task, which owns its result; or NULL */
};

/* Initialises `limit`. On failure, reports it and returns false, with nothing to close. */
bool time_limit_open(struct time_limit *limit);

/*
 * Cancels the tasks of `limit`, waits for their threads to end, and frees them with their results.
 */
void time_limit_close(struct time_limit *limit);

/* Makes the present the time from which time_limit_run counts its `seconds`. */
void time_limit_start_clock(struct time_limit *limit);

/*
 * Runs a task of `type` on a copy of `*work`, and takes ownership of all that the work owns.
 * Returns the finished copy, which is valid until the next call or time_limit_close. If the task is
 * not finished `seconds` after time_limit_start_clock, cancels it and returns NULL without a
 * message. If the task cannot start, reports that and returns NULL.
 */
void *time_limit_run(struct time_limit *limit, double seconds, const struct task_type *type,
                     void *work);

/*
 * Waits for the latest task to end, which is soon if time_limit_run has cancelled it, and returns
 * its work with whatever it had found by then. Returns NULL if the task could not start.
 */
void *time_limit_result_so_far(struct time_limit *limit);

#endif
