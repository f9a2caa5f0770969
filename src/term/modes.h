/*
 * Takes the terminal over and gives it back. What it must restore is kept in static variables,
 * because a crash handler has to reach them.
 */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/event.h"

#define ASK_STATUS "\033[5n"
#define ASK_NAME "\033[>0q"
#define WIN32_INPUT_ON "\033[?9001h" /* modes_leave switches it off */
#define ASK_KEYBOARD "\033[?u"
/* Each takes the place of the flags that modes_greeting has put on the terminal's stack. */
#define RELEASES_ON "\033[<u\033[>31u"
#define RELEASES_OFF "\033[<u\033[>0u"
#define ASK_IDENTITY "\033[c"

/* Needs the painter open, for the terminal's description. Sets errno on failure. */
bool modes_enter(void);

/* Bytes to send after modes_enter: they switch screens and modes, and end with ASK_IDENTITY. */
const char *modes_greeting(void);

/* Keeps count of ASK_IDENTITY questions: 1 when one is sent, -1 when one is answered. */
void modes_count_identity(int change);

/*
 * Restores the terminal, then reads away the replies and key releases still on their way, which
 * would land on the shell's prompt. It waits `patience` for each. Safe in a signal handler.
 */
void modes_leave(int patience);

/* Like write(2) on the terminal, but never blocks. Safe in a signal handler. */
ssize_t modes_write(const char *bytes, size_t length);

milliseconds clock_now(void);

#endif
