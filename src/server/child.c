#include "server/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <unistd.h>

#include "base/array.h"
#include "console/report.h"
#include "system/file.h"

static void close_from(int first)
{
#ifdef HAVE_CLOSEFROM
    closefrom(first);
#else
    for (int descriptor = first, end = getdtablesize(); descriptor < end; descriptor++)
        (void)close(descriptor);
#endif
}

/* All are first copied out of the way, since one may have the number that another is to get. */
static bool keep_only(const int *descriptors, int count)
{
    int copies[CHILD_MAX_DESCRIPTORS];
    int null = open("/dev/null", O_RDWR);
    for (int i = 0; i < count; i++)
        copies[i] = fcntl(descriptors[i] < 0 ? null : descriptors[i], F_DUPFD, count);
    for (int i = 0; i < count; i++) {
        if (copies[i] < 0 || dup2(copies[i], i) < 0)
            return false;
    }
    close_from(count);
    return true;
}

static bool reset_signals(void)
{
    static const int handled[] = {SIGCHLD, SIGHUP, SIGINT, SIGTERM};
    sigset_t none;
    for (size_t i = 0; i < COUNT_OF(handled); i++) {
        if (signal(handled[i], SIG_DFL) == SIG_ERR)
            return false;
    }
    return sigemptyset(&none) == 0 && sigprocmask(SIG_SETMASK, &none, NULL) == 0;
}

pid_t child_start(const int *descriptors, int count)
{
    /* Signals are held back, or one that is meant for the child could run the server's handler. */
    sigset_t all;
    sigset_t before;
    if (sigfillset(&all) != 0 || sigprocmask(SIG_SETMASK, &all, &before) != 0)
        return -1;
    pid_t child = fork();
    int reason = errno;
    if (child != 0)
        (void)sigprocmask(SIG_SETMASK, &before, NULL);
    else if (setsid() < 0 || !keep_only(descriptors, count) || !reset_signals())
        _exit(EXIT_ERROR);
    errno = reason;
    return child;
}

/* What was written has been handed over already, so there is nothing that closing could lose. */
void descriptor_close(int *descriptor)
{
    if (*descriptor >= 0)
        (void)file_close_after(*descriptor, false);
    *descriptor = -1;
}
