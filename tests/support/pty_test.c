#include "support/pty_test.h"

#include <stdlib.h>

struct pty pty;

/* A test through a pty spends nearly all of its time waiting for the screen. */
__attribute__((constructor)) static void overlap_waits(void)
{
    test_overlap_waits();
}

_Noreturn void pty_fail(const char *format, ...)
{
    char message[3500];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(message, sizeof message, format, arguments);
    va_end(arguments);
    ck_abort_msg("%s", message);
    abort();
}

void type_until(const char *keys, const char *text)
{
    pty_send(&pty, keys);
    pty_wait_for(&pty, text);
}

void wait_in_game(double seconds)
{
    double start = pty_figure(&pty, "Time ");
    /* A clock that stands still for a second, or goes back, belongs to a game that has ended. */
    for (double now = start; now >= start && now < start + seconds - 0.01 && pty_pump(&pty, 1);)
        now = pty_figure(&pty, "Time ");
}

void quit(void)
{
    pty_send(&pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    pty_free(&pty);
}
