#include "term/modes.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"
#include "term/painter.h"

/*
 * No cursor; focus reports, SGR clicks and drags, bracketed paste, and all of the kitty keyboard
 * protocol. Its last flag adds a key's text, without which AltGr and input methods type nothing.
 */
#define MODES_ON "\033[?25l\033[?1004h\033[?1000h\033[?1002h\033[?1006h\033[?2004h\033[>31u"
#define MODES_OFF                                                                                  \
    "\033[<u\033[?9001l\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[?1004l\033[?2026l\033[?"   \
    "25h"
#define WHOLE_SCREEN_SCROLLS "\033[r"

enum { LONGEST_FAREWELL = 3000, WRITE_PATIENCE = 500 };

static struct {
    struct termios original;
    int output_flags;
    char greeting[256];
    char farewell[256];
    volatile sig_atomic_t entered;
    volatile sig_atomic_t identities_owed;
} modes;

milliseconds clock_now(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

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

/* The keyboard flags belong to the alternate screen, so they are set and dropped inside it. */
static void compose(void)
{
    modes.greeting[0] = '\0';
    append_capability(modes.greeting, sizeof modes.greeting, "smcup");
    append_capability(modes.greeting, sizeof modes.greeting, "sgr0");
    text_append(modes.greeting, sizeof modes.greeting, MODES_ON ASK_NAME ASK_KEYBOARD ASK_IDENTITY);

    text_format(modes.farewell, sizeof modes.farewell, MODES_OFF WHOLE_SCREEN_SCROLLS);
    /* Some terminals, as mosh does, claim an alternate screen that they do not have. */
    static const char *const restoring[] = {"sgr0", "op", "smam", "clear", "rmcup"};
    for (size_t i = 0; i < sizeof restoring / sizeof *restoring; i++)
        append_capability(modes.farewell, sizeof modes.farewell, restoring[i]);
}

static bool note_original(void)
{
    modes.output_flags = fcntl(STDOUT_FILENO, F_GETFL);
    return modes.output_flags >= 0 && tcgetattr(STDIN_FILENO, &modes.original) == 0;
}

bool modes_enter(void)
{
    /* Having been stopped by force, we may find the terminal still as we left it. */
    if (!modes.entered && !note_original())
        return false;
    struct termios raw = modes.original;
    raw.c_iflag &= ~(tcflag_t)(ICRNL | INLCR | IGNCR | ISTRIP | IXON | BRKINT);
    raw.c_oflag &= ~(tcflag_t)OPOST;
    /* Ctrl-C and Ctrl-Z come as keys under the kitty protocol, so they do everywhere. */
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    if (!modes.entered)
        compose();
    modes.entered = true;
    modes.identities_owed = 0;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0;
}

const char *modes_greeting(void)
{
    return modes.greeting;
}

void modes_count_identity(int change)
{
    if (modes.identities_owed + change >= 0)
        modes.identities_owed += change;
}

/*
 * The shell shares this flag with us, so it is set for the one write only. What is put back was
 * noted on entering, since a crash handler may come here while the flag is set.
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

static bool becomes_ready(int descriptor, short event, int patience)
{
    struct pollfd watched = {descriptor, event, 0};
    int ready = 0;
    do
        ready = poll(&watched, 1, patience);
    while (ready < 0 && errno == EINTR);
    return ready > 0 && watched.revents == event;
}

static bool write_all(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        if (!becomes_ready(STDOUT_FILENO, POLLOUT, WRITE_PATIENCE))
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

/* Reads a byte at a time, so that what is typed after the last reply is left for the shell. */
static void read_replies(int patience)
{
    static const char opening[] = "\033[?";
    size_t matched = 0;
    milliseconds deadline = clock_now() + LONGEST_FAREWELL;
    char byte = 0;
    while (modes.identities_owed > 0 && clock_now() < deadline &&
           becomes_ready(STDIN_FILENO, POLLIN, patience) && read(STDIN_FILENO, &byte, 1) == 1) {
        bool inside = matched == sizeof opening - 1;
        if (inside && (ascii_is_digit(byte) || byte == ';'))
            continue;
        if (inside && byte == 'c')
            modes.identities_owed--;
        matched = !inside && byte == opening[matched] ? matched + 1 : byte == opening[0];
    }
}

void modes_leave(int patience)
{
    if (!modes.entered)
        return;
    modes.entered = false;
    if (write_all(modes.farewell) && patience > 0 && write_all(ASK_IDENTITY)) {
        modes.identities_owed++;
        read_replies(patience);
    }
    /* If these fail the terminal is gone, and there is nobody to tell. */
    (void)fcntl(STDOUT_FILENO, F_SETFL, modes.output_flags);
    (void)tcsetattr(STDIN_FILENO, TCSANOW, &modes.original);
}
