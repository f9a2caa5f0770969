#include "term/signals.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "base/array.h"
#include "base/wake_pipe.h"
#include "term/modes.h"

enum { CRASH_TIMEOUT = 500, CRASH_STACK_SIZE = 64 * 1024 };

static const int queued_signals[] = {SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGTSTP, SIGCONT, SIGWINCH};
static const int fatal_signals[] = {SIGSEGV, SIGBUS, SIGFPE,  SIGILL,  SIGABRT, SIGQUIT,
                                    SIGTRAP, SIGSYS, SIGXCPU, SIGALRM, SIGUSR2};

static struct wake_pipe signal_pipe = {-1, -1}; /* holds a byte for each signal caught */
static volatile sig_atomic_t any_queued;        /* saves the loop a read of the empty pipe */

static void queue_signal(int number)
{
    int reason = errno;
    /* A full pipe already holds enough to wake the loop. */
    ssize_t ignored = write(signal_pipe.writable, &(unsigned char){(unsigned char)number}, 1);
    (void)ignored;
    any_queued = true;
    errno = reason;
}

static bool set_handler(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    return sigemptyset(&action.sa_mask) == 0 && sigaction(number, &action, NULL) == 0;
}

void signals_die(int number)
{
    if (set_handler(number, SIG_DFL, 0))
        (void)raise(number);
}

static void handle_crash(int number)
{
    modes_leave(CRASH_TIMEOUT);
    signals_die(number);
}

static bool mask(int how, int number)
{
    sigset_t set;
    return sigemptyset(&set) == 0 && sigaddset(&set, number) == 0 &&
           pthread_sigmask(how, &set, NULL) == 0;
}

bool signals_install(void)
{
    /* A stack of its own lets the crash handler run after the usual one has overflowed. */
    static char crash_stack[CRASH_STACK_SIZE];
    stack_t stack;
    bool good = wake_pipe_open(&signal_pipe) && sigaltstack(NULL, &stack) == 0;
    if (good && (stack.ss_flags & SS_DISABLE))
        good =
            sigaltstack(&(stack_t){.ss_sp = crash_stack, .ss_size = sizeof crash_stack}, NULL) == 0;
    for (size_t i = 0; good && i < COUNT_OF(queued_signals); i++)
        good = set_handler(queued_signals[i], queue_signal, SA_RESTART);
    for (size_t i = 0; good && i < COUNT_OF(fatal_signals); i++)
        good = set_handler(fatal_signals[i], handle_crash, SA_ONSTACK);
    return good && mask(SIG_UNBLOCK, SIGUSR1);
}

bool signals_defer_takeover(void)
{
    return mask(SIG_BLOCK, SIGUSR1);
}

int signals_descriptor(void)
{
    return signal_pipe.readable;
}

int signals_take(void)
{
    unsigned char number = 0;
    if (!any_queued)
        return 0;
    any_queued = false;
    if (read(signal_pipe.readable, &number, 1) != 1)
        return 0;
    any_queued = true;
    return number;
}

void signals_stop(void)
{
    /* The caller knows when it has been continued, so that SIGCONT is not queued. */
    if (set_handler(SIGTSTP, SIG_DFL, 0) && set_handler(SIGCONT, SIG_DFL, 0))
        (void)kill(0, SIGTSTP);
    set_handler(SIGTSTP, queue_signal, SA_RESTART);
    set_handler(SIGCONT, queue_signal, SA_RESTART);
}
