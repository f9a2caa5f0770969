#include "term/modes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/array.h"
#include "base/clock.h"
#include "base/text.h"
#include "term/painter.h"

/*
 * Hides the cursor, and switches on focus reports, SGR clicks and drags, bracketed paste, and all
 * flags of the kitty keyboard protocol. The highest flag adds a key's text, without which AltGr and
 * input methods type nothing.
 */
#define MODES_ON "\033[?25l\033[?1004h\033[?1000h\033[?1002h\033[?1006h\033[?2004h\033[>31u"

/* Undoes MODES_ON, and also ends win32-input-mode and any synchronized update. */
#define MODES_OFF                                                                                  \
    "\033[<u\033[?9001l\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[?1004l\033[?2026l"         \
    "\033[?25h"
#define WHOLE_SCREEN_SCROLLS "\033[r"

/* Limits on leaving the terminal, in milliseconds: for all replies together, and for one write. */
enum { LONGEST_REPLY_WAIT = 3000, WRITE_TIMEOUT = 500 };

/* What is needed to enter and leave the terminal. */
static struct {
    struct termios original;
    int output_flags;
    char setup_sequence[256];
    char restore_sequence[256];
    volatile sig_atomic_t entered;
    volatile sig_atomic_t identity_replies_due;
} modes;

/* Appends a capability, if the terminal has it, without its padding such as $<5>. */
static void append_capability(char *text, size_t size, const char *name)
{
    const char *value = painter_capability(name);
    while (value && *value) {
        const char *padding = strstr(value, "$<");
        text_append(text, size, "%.*s", (int)(padding ? (size_t)(padding - value) : strlen(value)),
                    value);
        value = padding ? strchr(padding, '>') : NULL;
        value = value ? value + 1 : NULL;
    }
}

/*
 * Builds the setup and restore sequences. The keyboard flags belong to the alternate screen, so
 * they are pushed and popped inside it.
 */
static void build_sequences(void)
{
    modes.setup_sequence[0] = '\0';
    append_capability(modes.setup_sequence, sizeof modes.setup_sequence, "smcup");
    append_capability(modes.setup_sequence, sizeof modes.setup_sequence, "sgr0");
    text_append(modes.setup_sequence, sizeof modes.setup_sequence,
                MODES_ON ASK_NAME ASK_KEYBOARD ASK_IDENTITY);

    text_format(modes.restore_sequence, sizeof modes.restore_sequence,
                MODES_OFF WHOLE_SCREEN_SCROLLS);
    /* The screen is cleared too, since some terminals, such as mosh, have no alternate one. */
    static const char *const restoring[] = {"sgr0", "op", "smam", "clear", "rmcup"};
    for (size_t i = 0; i < COUNT_OF(restoring); i++)
        append_capability(modes.restore_sequence, sizeof modes.restore_sequence, restoring[i]);
}

static bool save_original(void)
{
    modes.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    return modes.output_flags >= 0 && tcgetattr(STDIN_FILENO, &modes.original) == 0;
}

bool modes_enter(void)
{
    /* After SIGSTOP the terminal may still be in our modes, which must not be saved. */
    if (!modes.entered && !save_original())
        return false;
    struct termios raw = modes.original;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    /* ISIG is off because the kitty protocol sends Ctrl-C and Ctrl-Z as keys anyway. */
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (!modes.entered)
        build_sequences();
    modes.entered = true;
    modes.identity_replies_due = 0;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0;
}

const char *modes_setup_sequence(void)
{
    return modes.setup_sequence;
}

void modes_count_identity(int change)
{
    if (modes.identity_replies_due + change >= 0)
        modes.identity_replies_due += change;
}

/*
 * The shell shares O_NONBLOCK with us, so it is set for the one write only. The flags that are put
 * back were saved on entering, since a crash handler may come here while it is set.
 */
ssize_t modes_write(const char *bytes, size_t length)
{
    if (fcntl(STDOUT_FILENO, F_SETFL, modes.output_flags | O_NONBLOCK) != 0)
        return -1;
    ssize_t written = write(STDOUT_FILENO, bytes, length);
    int reason = errno;
    if (fcntl(STDOUT_FILENO, F_SETFL, modes.output_flags) != 0)
        return -1;
    errno = reason;
    return written;
}

static bool becomes_ready(int descriptor, short event, int timeout)
{
    struct pollfd watched = {descriptor, event, 0};
    int ready = 0;
    do
        ready = poll(&watched, 1, timeout);
    while (ready < 0 && errno == EINTR);
    return ready > 0 && watched.revents == event;
}

static bool write_all(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        if (!becomes_ready(STDOUT_FILENO, POLLOUT, WRITE_TIMEOUT))
            return false;
        ssize_t written = modes_write(text, left);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return false;
        if (written > 0) {
            text += written;
            left -= (size_t)written;
        }
    }
    return true;
}

/*
 * Discards input until every ASK_IDENTITY has been answered. It reads a byte at a time, so that
 * what is typed after the last reply is left for the shell.
 */
static void discard_replies(int timeout)
{
    static const char opening[] = "\033[?";
    size_t matched = 0;
    milliseconds deadline = clock_now() + LONGEST_REPLY_WAIT;
    char byte = 0;
    while (modes.identity_replies_due > 0 && clock_now() < deadline &&
           becomes_ready(STDIN_FILENO, POLLIN, timeout) && read(STDIN_FILENO, &byte, 1) == 1) {
        bool inside = matched == sizeof opening - 1;
        if (inside && (ascii_is_digit(byte) || byte == ';'))
            continue;
        if (inside && byte == 'c')
            modes.identity_replies_due--;
        matched = !inside && byte == opening[matched] ? matched + 1 : byte == opening[0];
    }
}

void modes_leave(int timeout)
{
    if (!modes.entered)
        return;
    modes.entered = false;
    if (write_all(modes.restore_sequence) && timeout > 0 && write_all(ASK_IDENTITY)) {
        modes.identity_replies_due++;
        discard_replies(timeout);
    }
    /* If these calls fail the terminal is gone, so there is nowhere to report it. */
    (void)fcntl(STDOUT_FILENO, F_SETFL, modes.output_flags);
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &modes.original);
}
