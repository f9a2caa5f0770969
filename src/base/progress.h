/*
 * What long work shares with the thread that wants it: how far it has come, and whether it is still
 * wanted. Long work takes one as its last argument; NULL means that nobody is watching.
 */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stdatomic.h>
#include <stdbool.h>

/* Zeroed, the work has just begun. */
struct progress {
    atomic_bool cancelled;
    atomic_long done, total; /* of the latest stretch whose length is known */
    atomic_long count; /* of the things looked at, where there is no telling how many are left */
};

static inline bool progress_is_cancelled(const struct progress *progress)
{
    return progress && atomic_load_explicit(&progress->cancelled, memory_order_relaxed);
}

/* These two are for the worker, and cheap enough for every step. They return false once cancelled.
 */
static inline bool progress_report(struct progress *progress, long done, long total)
{
    if (progress) {
        atomic_store_explicit(&progress->done, done, memory_order_relaxed);
        atomic_store_explicit(&progress->total, total, memory_order_relaxed);
    }
    return !progress_is_cancelled(progress);
}

static inline bool progress_count(struct progress *progress, long more)
{
    if (progress)
        atomic_fetch_add_explicit(&progress->count, more, memory_order_relaxed);
    return !progress_is_cancelled(progress);
}

#endif
