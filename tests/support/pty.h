/* A program on a pseudo-terminal, with libvterm as the terminal that shows it and answers it. */
#ifndef SUPPORT_PTY_H
#define SUPPORT_PTY_H

#include <sys/types.h>
#include <termios.h>
#include <vterm.h>

#include "base/buffer.h"
#include "support/keys.h"

/* A terminal, and the program that runs on it. */
struct pty {
    /* Set these before starting, or leave them zero. */
    const char *type;   /* TERM; xterm-256color by default */
    const char *locale; /* LANG; C.UTF-8 by default */
    bool mute;          /* answers nothing; may be changed at any time */
    bool kitty;         /* claims the kitty keyboard protocol */

    const char *name; /* its answer to the question for that, if it has one */

    pid_t child;
    int master;
    int slave; /* kept open, to inspect what the program leaves behind */
    struct termios before;
    VTerm *terminal;
    struct buffer output; /* all that the program has written */
    struct buffer screen;
    long frames;          /* status questions seen, each of which ends a frame */
    bool is_within_frame; /* one that the program has marked as not to be shown in part */
};

/* A list of words that ends with NULL. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Returns the path of the program under test. */
const char *program_path(void);

/* Returns the time by a monotonic clock. */
double seconds_now(void);

/* Reports any trouble in the pty functions, and ends. Whoever links them must define it. */
_Noreturn void pty_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* Runs a command on a new pty of 80x24. `words` ends with NULL. */
void pty_start(struct pty *pty, const char *const *words);

/* Changes the terminal's size, as when its window is resized. */
void pty_resize(struct pty *pty, int columns, int rows);

/* Sends bytes to the program, as if they were typed. */
void pty_send(struct pty *pty, const char *bytes);

/* Takes in one read of output, waiting up to `seconds` for it. Returns whether any came. */
bool pty_pump(struct pty *pty, double seconds);

/* Reads and answers the program's output for that long. */
void pty_pump_for(struct pty *pty, double seconds);

/* Returns the text on the screen, a line for each row. It lasts until the screen is next read. */
const char *pty_screen(struct pty *pty);

/* Returns whether the text is on the screen now. */
bool pty_shows(struct pty *pty, const char *text);

/* Waits for a whole frame that shows the text. */
void pty_wait_for(struct pty *pty, const char *text);

/* The number that follows a label on the screen, or -1. */
double pty_figure(struct pty *pty, const char *label);

/* Waits for the program to end, and returns its status as waitpid gives it. */
int pty_wait_for_exit(struct pty *pty);

/* Closes the terminal under the program, as a dropped connection would. */
void pty_hang_up(struct pty *pty);

/* Kills the program if it still runs, and with it those that it started. */
void pty_free(struct pty *pty);

#endif
