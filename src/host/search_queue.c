#include "host/search_queue.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/resource.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/thread.h"
#include "host/accounts/visit_locks.h"
#include "search/runner.h"
#include "system/byte_locks.h"
#include "system/wall_clock.h"

/* A search gets a tenth of a core that a game also wants. With less, it might never end. */
enum { SEARCH_NICENESS = 10 };

/* glibc gives a block of this many bytes or more back to the system as soon as it is freed. */
enum { LARGE_BLOCK = 1 << 20 };

/* One search's way through the queue. */
struct turn {
    struct search_queue *queue;
    struct progress *progress;
    bool is_waiting;
};

static void set_waiting(struct turn *turn, bool is_waiting)
{
    if (turn->is_waiting != is_waiting && turn->queue->announce)
        turn->queue->announce(is_waiting);
    turn->is_waiting = is_waiting;
    progress_set_waiting(turn->progress, is_waiting);
}

/* Sleeps before the next try. Returns false if the search has been cancelled. */
static bool wait_a_little(struct turn *turn)
{
    set_waiting(turn, true);
    byte_lock_pause();
    return !progress_is_cancelled(turn->progress);
}

/*
 * Locks a free slot, and returns its byte, or 0 if all are taken. If locking itself fails, the
 * search is let through, since it would otherwise wait for ever.
 */
static off_t lock_free_slot(const struct host *host)
{
    for (int i = 0; i < (int)host->limits.searches; i++) {
        if (byte_lock_try(host->locks, SEARCH_SLOT_LOCKS + i) || errno != EAGAIN)
            return SEARCH_SLOT_LOCKS + i;
    }
    return 0;
}

/* Waits in the queue, and returns the byte of the slot that it has locked, or 0 if cancelled. */
static off_t wait_for_slot(struct turn *turn)
{
    const struct host *host = turn->queue->host;
    off_t place = SEARCH_QUEUE_LOCKS + (off_t)wall_clock_microseconds();
    off_t slot = 0;
    /* The lock is shared, since two visits may ask at the same moment. */
    (void)byte_lock_try_shared(host->locks, place);
    do {
        if (!byte_locks_exist(host->locks, SEARCH_QUEUE_LOCKS, place))
            slot = lock_free_slot(host);
    } while (!slot && wait_a_little(turn));
    byte_lock_release(host->locks, place);
    return slot;
}

static void *run_at_low_priority(void *context)
{
    struct search_job *job = context;
#ifdef __linux__
    /* Only on Linux does this set the priority of one thread, and not of the whole visit. */
    (void)setpriority(PRIO_PROCESS, 0, SEARCH_NICENESS);
#endif
    job->run(job->work, job->progress);
    return NULL;
}

static void run_in_turn(struct search_job *job, void *context)
{
    struct search_queue *queue = context;
    struct turn turn = {queue, job->progress};
    pthread_t thread;
    while (atomic_exchange(&queue->is_in_use, true)) {
        if (!wait_a_little(&turn)) {
            set_waiting(&turn, false);
            return;
        }
    }
    off_t slot = wait_for_slot(&turn);
    set_waiting(&turn, false);
    if (slot) {
        if (thread_start(&thread, run_at_low_priority, job))
            pthread_join(thread, NULL);
        else
            job->run(job->work, job->progress);
        byte_lock_release(queue->host->locks, slot);
    }
    atomic_store(&queue->is_in_use, false);
}

void search_queue_join(struct search_queue *queue)
{
#ifdef __GLIBC__
    /* Left to itself, glibc raises this threshold, and each visit keeps tens of megabytes. */
    (void)mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK);
#endif
    search_set_runner(run_in_turn, queue);
}

void search_queue_leave(void)
{
    search_set_runner(NULL, NULL);
}
