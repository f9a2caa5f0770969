/*
 * Whatever can take longer than a frame runs as a task, on a thread of its own.
 *
 * A task is given a struct, its work, that holds both the question and room for the answer. The
 * work owns all that it points to, but for the catalogue, the store and the host, which outlive
 * every task. So a task that is no longer wanted need not be waited for: it is cancelled, and freed
 * when it ends.
 *
 * Only the main thread calls these functions.
 */
#ifndef TASKS_TASK_H
#define TASKS_TASK_H

#include <stddef.h>

#include "base/progress.h"
#include "base/waker.h"

struct task;

enum counted { COUNTS_NOTHING, COUNTS_POSITIONS, COUNTS_PLAYERS, COUNTS_PLACES };

struct task_type {
    const char *label; /* what it does, such as N_("Replaying the game") */
    size_t size;       /* of its work */
    /* On the task's thread. It should return within a few milliseconds of being cancelled. */
    void (*run)(void *work, struct progress *progress);
    /* Frees what the work owns, whether or not it has run. NULL if it owns nothing. */
    void (*free)(void *work);
    enum counted counts; /* what `run` counts with progress_count */
    /* It changes a file, so its screen must hear how it ended, even if it was asked to stop. */
    bool writes;
};

struct tasks {
    struct waker waker; /* wakes the loop when a task ends */
    struct task *first;
};

/* Sets errno on failure. */
bool tasks_open(struct tasks *tasks);
/* Cancels them all, and waits for them. */
void tasks_close(struct tasks *tasks);

/* Frees the dropped tasks that have ended. Returns whether any task has ended since the last call.
 */
bool tasks_collect(struct tasks *tasks);
/* Whether any that is still wanted has yet to be collected. */
bool tasks_are_busy(const struct tasks *tasks);

/* Takes the contents of `work` over. NULL if there is no memory or no thread for it. */
struct task *task_start(struct tasks *tasks, const struct task_type *type, void *work);

/* The work, once tasks_collect has seen it end; otherwise, or for NULL, NULL. */
void *task_result(const struct task *task);

/* Frees the task with all that is left in its work, cancelling it if need be. `*task` becomes NULL.
 */
void task_drop(struct task **task);

/* Asks it to stop, but keeps its result. */
void task_cancel(struct task *task);

const struct task_type *task_type_of(const struct task *task);

/* How far it has come. */
struct task_status {
    double share;  /* from 0 to 1, or negative if that is unknown */
    char text[48]; /* such as "42%" or "1200 positions"; empty if there is nothing to tell */
};
struct task_status task_status(const struct task *task);

#endif
