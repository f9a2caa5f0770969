#include "base/thread.h"

#include <signal.h>

bool thread_start(pthread_t *thread, void *(*work)(void *), void *argument)
{
    sigset_t blocked;
    sigset_t before;
    if (sigfillset(&blocked) != 0 || sigdelset(&blocked, SIGSEGV) != 0 ||
        sigdelset(&blocked, SIGBUS) != 0 || pthread_sigmask(SIG_BLOCK, &blocked, &before) != 0)
        return false;
    bool started = pthread_create(thread, NULL, work, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
}
