/* Threads that leave signals to the main one. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* With signals blocked, a file size limit is also a plain error there, rather than the end. */
bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument);

#endif
