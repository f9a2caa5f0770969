/* Lets any thread wake the one that sleeps in poll. */
#ifndef BASE_WAKER_H
#define BASE_WAKER_H

#include <stdbool.h>

struct waker {
    int readable; /* the descriptor to poll */
    int writable;
};

/* Sets errno on failure, and there is then nothing to close. */
bool waker_open(struct waker *waker);
void waker_close(const struct waker *waker);

/* NULL wakes nobody. */
void waker_wake(const struct waker *waker);

/* Call before looking for news, so that any which comes later wakes the poll again. */
void waker_reset(const struct waker *waker);

#endif
