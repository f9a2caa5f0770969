#include "base/thread.h"

#include <signal.h>

#include "base/array.h"

/*
 * The signals that a thread causes itself. If they were blocked, they would end the process without
 * running their handler.
 */
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    sigset_t blocked;
    sigset_t before;
    bool good = sigfillset(&blocked) == 0;
    for (size_t i = 0; i < COUNT_OF(crash_signals); i++)
        good = good && sigdelset(&blocked, crash_signals[i]) == 0;
    if (!good || pthread_sigmask(SIG_BLOCK, &blocked, &before) != 0)
        return false;
    bool started = pthread_create(thread, NULL, work, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}
