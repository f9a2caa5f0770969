/* A pipe through which any thread can wake the thread that sleeps in poll(). */
#ifndef BASE_WAKE_PIPE_H
#define BASE_WAKE_PIPE_H

#include <stdbool.h>

/* The two ends of a non-blocking pipe. */
struct wake_pipe {
    int readable; /* the descriptor to poll */
    int writable;
};

/* Creates the pipe. On failure, returns false with errno set, and there is nothing to close. */
bool wake_pipe_open(struct wake_pipe *wake_pipe);

/* Closes both ends of the pipe. */
void wake_pipe_close(const struct wake_pipe *wake_pipe);

/* Makes the pipe readable, which wakes whoever polls it. Never blocks. Does nothing for NULL. */
void wake_pipe_signal(const struct wake_pipe *wake_pipe);

/*
 * Empties the pipe. Call this before checking what other threads have done, so that anything they
 * do after the check wakes the next poll().
 */
void wake_pipe_drain(const struct wake_pipe *wake_pipe);

#endif
