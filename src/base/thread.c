#include "base/thread.h"

#include <signal.h>

#include "base/array.h"

/* A thread brings these on itself. Blocked, they would end the process without their handler. */
static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    sigset_t blocked;
    sigset_t before;
    bool good = sigfillset(&blocked) == 0;
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        good = good && sigdelset(&blocked, faults[i]) == 0;
    if (!good || pthread_sigmask(SIG_BLOCK, &blocked, &before) != 0)
        return false;
    bool started = pthread_create(thread, NULL, work, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}
