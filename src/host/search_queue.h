/*
 * Makes the searches of all visits (SSH connections) to a host take turns, so that together they
 * use a bounded number of cores and a bounded amount of memory.
 *
 * A search runs while its process locks one of the host's search slots, which are bytes of the file
 * "seats" (host/accounts/visit_locks.h). A waiting search locks a byte whose offset is the time at
 * which it asked, and tries for a slot only if no earlier byte is locked. So the turns go in order,
 * and a visit that is killed holds nobody up. Each visit has one search in the queue at most.
 *
 * A search gets a thread of its own, since a thread cannot raise its priority again once it has
 * lowered it.
 */
#ifndef HOST_SEARCH_QUEUE_H
#define HOST_SEARCH_QUEUE_H

#include "host/host.h"

/* One visit's part in the queue. The caller sets the first two members. */
struct search_queue {
    const struct host *host;
    /*
     * Called with true when a search begins to wait, and with false when its wait ends. It may be
     * NULL. A search that has a struct progress is also marked there as waiting.
     */
    void (*announce)(bool is_waiting);
    atomic_bool is_in_use; /* a thread of this visit is in the queue, or is searching */
};

/* Sends all the searches of this process through `queue`, until search_queue_leave. */
void search_queue_join(struct search_queue *queue);

/* Lets searches run at once again. None may be running or waiting. */
void search_queue_leave(void);

#endif
