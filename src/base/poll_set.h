/* All that may end one sleep of a loop. Whoever has a descriptor or a deadline adds it. */
#ifndef BASE_POLL_SET_H
#define BASE_POLL_SET_H

#include <poll.h>
#include <stdbool.h>

#include "base/event.h"

enum { POLL_SET_MAX = 512 };

/* Start one as {NEVER}. */
struct poll_set {
    milliseconds deadline;
    struct pollfd watched[POLL_SET_MAX];
    int count;
};

void poll_set_add(struct poll_set *set, int descriptor, short events);
void poll_set_wake_at(struct poll_set *set, milliseconds deadline);

/* Sleeps until a descriptor is ready or the deadline passes. False if a signal came first. */
bool poll_set_wait(struct poll_set *set, milliseconds now);

/* What the wait found on a descriptor, as poll's `revents`. */
int poll_set_events(const struct poll_set *set, int descriptor);

#endif
