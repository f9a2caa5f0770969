/*
 * Signal handling for the main loop. A handler only writes the signal's number to a pipe, which
 * wakes the loop. A crash is the exception: its handler restores the terminal and ends the process.
 */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/*
 * Installs the handlers, and unblocks SIGUSR1. SIGHUP, SIGINT, SIGTERM, SIGUSR1, SIGTSTP, SIGCONT
 * and SIGWINCH are then queued for signals_take. Call it before starting ncurses, which would
 * otherwise install its own. Returns false on failure.
 */
bool signals_install(void);

/*
 * Blocks SIGUSR1 until signals_install, so that it cannot kill the process meanwhile. On a host, a
 * player's newer connection sends that signal to make the older one save and exit. Returns false on
 * failure.
 */
bool signals_defer_takeover(void);

/* Returns a descriptor to poll, which is readable while signals_take has a signal to return. */
int signals_descriptor(void);

/* Removes the oldest signal from the queue of those caught, and returns it; 0 if there is none. */
int signals_take(void);

/*
 * Stops the process group, as Ctrl-Z would, and returns when the process is continued. That SIGCONT
 * is not queued.
 */
void signals_stop(void);

/*
 * Ends the process by the signal `number`, so that its parent sees that as the cause. Returns if
 * the signal is blocked.
 */
void signals_die(int number);

#endif
