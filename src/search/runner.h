/*
 * Lets a program decide when and where its searches run. Every whole search for a hint, a new level
 * or a par goes through search_run. Normally that is a plain call. A host sets a runner, which
 * makes the searches of all its visitors take turns.
 */
#ifndef SEARCH_RUNNER_H
#define SEARCH_RUNNER_H

#include "base/progress.h"

/* A search that is ready to run. It must not call search_run itself. */
struct search_job {
    void (*run)(void *work, struct progress *progress);
    void *work;                /* its arguments, and room for its result */
    struct progress *progress; /* may be NULL */
};

/* Runs `job`, and returns when it has ended. It may skip a job whose progress is cancelled. */
typedef void search_runner(struct search_job *job, void *context);

/* Sets the runner for the whole process, or none if NULL. No search may be running meanwhile. */
void search_set_runner(search_runner *runner, void *context);

/* Returns whether a runner is set. A search must then keep no large table after it has ended. */
bool search_has_runner(void);

/* Runs `job` through the runner. If it is cancelled while it waits, it does not run at all. */
void search_run(struct search_job job);

#endif
