/*
 * Collects the descriptors and the deadline for one call of poll(). Before a loop sleeps, each part
 * of the program adds whatever should wake it.
 */
#ifndef BASE_POLL_SET_H
#define BASE_POLL_SET_H

#include <poll.h>
#include <stdbool.h>

#include "base/event.h"

/* The most descriptors that a set can hold. Adding more fails an assertion. */
enum { POLL_SET_MAX = 512 };

/* What one call of poll_set_wait waits for. Initialise it as {NEVER}. */
struct poll_set {
    milliseconds deadline; /* the earliest that has been asked for */
    struct pollfd watched[POLL_SET_MAX];
    int count;
};

/* Adds a descriptor. `events` is as for poll(), such as POLLIN. */
void poll_set_add(struct poll_set *set, int descriptor, short events);

/* Makes the sleep end no later than `deadline`. */
void poll_set_wake_at(struct poll_set *set, milliseconds deadline);

/*
 * Sleeps until a descriptor is ready, the deadline passes or a signal comes. After a signal it
 * polls once more without waiting, so keys that came with a hang-up are not lost. Returns false if
 * poll() fails.
 */
bool poll_set_wait(struct poll_set *set, milliseconds now);

/* Returns the `revents` that poll_set_wait found for a descriptor, or 0 if it is not in the set. */
int poll_set_events(const struct poll_set *set, int descriptor);

#endif
