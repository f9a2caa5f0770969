/*
 * Puts the terminal into the modes that the game needs (raw input, the alternate screen, mouse and
 * key reports), and restores it afterwards.
 *
 * This is done here, and not by the endwin of ncurses, so that a crash handler can restore the
 * terminal too. For the same reason, what must be restored is kept in static variables.
 */
#ifndef TERM_MODES_H
#define TERM_MODES_H

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

#include "base/event.h"

/* Asks for the terminal's status. The answer becomes EVENT_STATUS_REPLY. */
#define ASK_STATUS "\033[5n"

/* Asks for the terminal's name and version. The decoder keeps the answer as `device_string`. */
#define ASK_NAME "\033[>0q"

/* Asks for the flags of the kitty keyboard protocol. An answer becomes EVENT_KEYBOARD_REPLY. */
#define ASK_KEYBOARD "\033[?u"

/* Asks for the device attributes, which nearly every terminal answers: EVENT_IDENTITY_REPLY. */
#define ASK_IDENTITY "\033[c"

/* Switches win32-input-mode on. modes_leave switches it off. */
#define WIN32_INPUT_ON "\033[?9001h"

/* Switches win32-input-mode off, which gives traditional keys. */
#define WIN32_INPUT_OFF "\033[?9001l"

/* Replaces the kitty keyboard flags that we pushed with ones that report key releases. */
#define RELEASES_ON "\033[<u\033[>31u"

/* Replaces the kitty keyboard flags that we pushed with none, which gives traditional keys. */
#define RELEASES_OFF "\033[<u\033[>0u"

/*
 * Saves the terminal driver's settings and puts it into raw mode. A painter must be open, since
 * terminfo is read. If the terminal is already in raw mode through this function, the settings
 * saved then are kept. Returns false and sets errno on failure.
 */
bool modes_enter(void);

/*
 * Returns the bytes to send after modes_enter, in a static string. They switch the screen and the
 * modes, and end with ASK_NAME, ASK_KEYBOARD and ASK_IDENTITY.
 */
const char *modes_setup_sequence(void);

/*
 * Counts the unanswered ASK_IDENTITY queries, which modes_leave waits for. Pass 1 when one is sent,
 * and -1 when one is answered.
 */
void modes_count_identity(int change);

/*
 * Restores the terminal, if modes_enter has changed it. Then it discards the replies and key
 * releases that are still on their way, which would land on the shell's prompt. It waits up to
 * `timeout` milliseconds for each byte of those; with 0 it reads nothing. Safe in a signal handler.
 */
void modes_leave(int timeout);

/*
 * Writes to the terminal like write(2), but never blocks. Call it only after modes_enter, whose
 * saved file flags it puts back. Safe in a signal handler.
 */
ssize_t modes_write(const char *bytes, size_t length);

#endif
