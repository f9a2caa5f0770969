/* Starts worker threads in such a way that signals are delivered to the main thread. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/*
 * Runs `work(argument)` in a new thread, which the caller must join or detach. Returns false if it
 * cannot. The thread blocks every signal except those of a crash. That includes SIGXFSZ, so a write
 * beyond the file size limit fails there with an error instead of ending the process.
 */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

#endif
