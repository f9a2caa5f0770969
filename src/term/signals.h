/* Signal handlers only take note and wake the loop; a crash alone is handled on the spot. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <stdbool.h>

/* Call before starting ncurses, which would otherwise install handlers of its own. */
bool signals_install(void);

/* Keeps SIGUSR1, by which a newer visit asks for the seat, waiting until signals_install. */
bool signals_defer_takeover(void);

/* Becomes readable when a signal has been noted. */
int signals_descriptor(void);

/* Returns a signal that has been noted, and forgets it; 0 when there is none. */
int signals_take(void);

/* Stops the whole job, as Ctrl-Z would, and returns when it is continued. */
void signals_stop(void);

/* Ends the process by a signal, so that its parent can tell. Returns if that signal is blocked. */
void signals_die(int number);

#endif
