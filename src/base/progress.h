/*
 * Lets a long computation report its progress to another thread, and lets that thread cancel it.
 * Such a computation takes a struct progress as its last argument. Every function here accepts
 * NULL, which means that nobody is watching.
 */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>

/* The state that the two threads share. Zero it before the work begins. */
struct progress {
    atomic_bool cancelled;   /* set by the thread that no longer wants the result */
    atomic_long done, total; /* of the latest stage of the work whose length is known */
    atomic_long count;       /* how many items have been examined, where the total is unknown */
    atomic_bool is_waiting;  /* the work stands still until other work has had its turn */
};

/* Records whether the work is waiting for its turn. */
static inline void progress_set_waiting(struct progress *progress, bool is_waiting)
{
    if (progress)
        atomic_store_explicit(&progress->is_waiting, is_waiting, memory_order_relaxed);
}

/* Returns whether the work has been cancelled. */
static inline bool progress_is_cancelled(const struct progress *progress)
{
    return progress && atomic_load_explicit(&progress->cancelled, memory_order_relaxed);
}

/*
 * Records that `done` steps of `total` are complete. Returns false if the work has been cancelled.
 * It is cheap enough to call at every step.
 */
static inline bool progress_report(struct progress *progress, long done, long total)
{
    if (progress) {
        atomic_store_explicit(&progress->done, done, memory_order_relaxed);
        atomic_store_explicit(&progress->total, total, memory_order_relaxed);
    }
    return !progress_is_cancelled(progress);
}

/*
 * Adds `more` to the count of items examined. Returns false if the work has been cancelled. It is
 * cheap enough to call at every step.
 */
static inline bool progress_count(struct progress *progress, long more)
{
    if (progress)
        atomic_fetch_add_explicit(&progress->count, more, memory_order_relaxed);
    return !progress_is_cancelled(progress);
}

#endif
