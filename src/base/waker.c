#include "base/waker.h"

#include <fcntl.h>
#include <unistd.h>

bool waker_open(struct waker *waker)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *waker = (struct waker){ends[0], ends[1]};
    if (fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0)
        return true;
    waker_close(waker);
    return false;
}

/* The pipe carries no data, so there is nothing that closing could lose. */
void waker_close(const struct waker *waker)
{
    (void)close(waker->readable);
    (void)close(waker->writable);
}

void waker_wake(const struct waker *waker)
{
    /* A full pipe already holds enough to wake the poll. */
    ssize_t ignored = waker ? write(waker->writable, "", 1) : 0;
    (void)ignored;
}

void waker_reset(const struct waker *waker)
{
    char bytes[64];
    while (read(waker->readable, bytes, sizeof bytes) == sizeof bytes)
        continue;
}
