#include "base/poll_set.h"

#include <assert.h>
#include <errno.h>

void poll_set_add(struct poll_set *set, int descriptor, short events)
{
    assert(set->count < POLL_SET_MAX);
    set->watched[set->count++] = (struct pollfd){descriptor, events, 0};
}

void poll_set_wake_at(struct poll_set *set, milliseconds deadline)
{
    set->deadline = earlier(set->deadline, deadline);
}

static int timeout_until(milliseconds deadline, milliseconds now)
{
    if (deadline == NEVER)
        return -1;
    return deadline < now ? 0 : (int)min_duration(deadline - now, INT32_MAX);
}

bool poll_set_wait(struct poll_set *set, milliseconds now)
{
    int timeout = timeout_until(set->deadline, now);
    while (poll(set->watched, (nfds_t)set->count, timeout) < 0) {
        if (errno != EINTR)
            return false;
        timeout = 0;
    }
    return true;
}

int poll_set_events(const struct poll_set *set, int descriptor)
{
    int events = 0;
    for (int i = 0; i < set->count; i++)
        events |= set->watched[i].fd == descriptor ? set->watched[i].revents : 0;
    return events;
}
