/* A pipe through which any thread can wake the thread that sleeps in poll(). */
#ifndef BASE_WAKER_H
#define BASE_WAKER_H

#include <stdbool.h>

/* The two ends of a non-blocking pipe. */
struct waker {
    int readable; /* the descriptor to poll */
    int writable;
};

/* Creates the pipe. On failure, returns false with errno set, and there is nothing to close. */
bool waker_open(struct waker *waker);

/* Closes both ends of the pipe. */
void waker_close(const struct waker *waker);

/* Makes the pipe readable, which wakes whoever polls it. Never blocks. Does nothing for NULL. */
void waker_wake(const struct waker *waker);

/*
 * Empties the pipe. Call this before checking what other threads have done, so that anything they
 * do after the check wakes the next poll().
 */
void waker_reset(const struct waker *waker);

#endif
