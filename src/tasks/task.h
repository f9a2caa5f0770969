/*
 * Background tasks. Whatever can take longer than a frame runs as a task, on a thread of its own:
 * replaying, seeking, generating, searching, reviewing an edited level, and reading a leaderboard.
 *
 * A task is given a struct, called its work, that holds both its arguments and room for its result.
 * The work owns all that it points to, except for the level library, the store and the host,
 * which outlive every task. So a task that is no longer wanted is never waited for: it is
 * cancelled, and freed when it ends. Its long loops take a struct progress, through which they
 * report how far they are and learn that they have been cancelled.
 *
 * A screen either starts a task and looks for task_result in its `update` hook, or passes the job
 * of waiting to screen_await. If such a wait takes 130 ms, a dialog shows the progress, and Esc
 * cancels the task. Other keys are kept for the screen, but for at most a second once the dialog is
 * up.
 *
 * Only the main thread may call these functions.
 */
#ifndef TASKS_TASK_H
#define TASKS_TASK_H

#include <stddef.h>

#include "base/progress.h"
#include "base/wake_pipe.h"

/* One task, running or ended, with its thread and its work. */
struct task;

/*
 * What a task counts with progress_count, so that its status can say "1200 positions". Positions
 * are the game states of a search, players are those whose records have been read, and places are
 * the entries of leaderboards.
 */
enum counted { COUNTS_NOTHING, COUNTS_POSITIONS, COUNTS_PLAYERS, COUNTS_PLACES };

/* A kind of task. Each kind is a constant, which goes with one type of work struct. */
struct task_type {
    const char *label; /* shown to the user, such as N_("Replaying the game") */
    size_t size;       /* the size of its work struct */
    /*
     * Does the work, on the task's thread. It should return within a few milliseconds of being
     * cancelled.
     */
    void (*run)(void *work, struct progress *progress);
    /* Frees what the work owns, whether or not it has run. NULL if the work owns nothing. */
    void (*free)(void *work);
    enum counted counts;
    /* The task changes a file, so screen_await waits for its result even after a cancel. */
    bool changes_files;
};

/* The list of all tasks that have been started and not yet freed. */
struct tasks {
    struct wake_pipe wake_pipe; /* wakes the main loop when a task ends */
    struct task *first;
};

/* Sets up an empty list. Returns false and sets errno on failure. */
bool tasks_open(struct tasks *tasks);

/* Cancels every task, waits for each to end, and frees them all. */
void tasks_close(struct tasks *tasks);

/*
 * Joins the threads of the tasks that have ended, which makes their results available, and frees
 * those that were dropped. Returns true if any task has ended since the last call.
 */
bool tasks_collect(struct tasks *tasks);

/* Returns true if some task has been neither dropped nor collected. */
bool tasks_are_busy(const struct tasks *tasks);

/*
 * Starts a task on a copy of `*work`, and takes ownership of all that the work owns. Free the task
 * with task_drop. If there is no memory or no thread, frees what the work owns and returns NULL.
 */
struct task *task_start(struct tasks *tasks, const struct task_type *type, void *work);

/*
 * Returns the task's work, which the task still owns, once tasks_collect has seen it end. Returns
 * NULL before that, or if `task` is NULL.
 */
void *task_result(const struct task *task);

/*
 * Gives up `*task`, which may be NULL, and sets it to NULL. A collected task is freed at once, with
 * all that its work still owns. Any other is cancelled, and freed later by tasks_collect.
 */
void task_drop(struct task **task);

/*
 * Asks the task, which must not be NULL, to stop early. Its result becomes available as usual, but
 * may be incomplete.
 */
void task_cancel(struct task *task);

/* Returns the type with which the task was started. */
const struct task_type *task_type_of(const struct task *task);

/* A task's progress, ready to show. */
struct task_status {
    double fraction; /* how much is done, from 0 to 1, or negative if that is unknown */
    char text[48];   /* such as "42%" or "1200 positions"; empty if nothing has been reported */
    bool is_waiting; /* it is queued (host/search_queue.h), and `text` says so */
};

/*
 * Returns the progress that the task has reported so far. Once a task whose type `counts` has
 * reported a count, the text gives the count and the fraction is unknown.
 */
struct task_status task_status(const struct task *task);

#endif
