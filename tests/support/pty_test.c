#include "support/pty_test.h"

#include <stdlib.h>
#include <sys/wait.h>

#include "support/arcade.h"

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

const char *finish(int status)
{
    static char output[16384];
    int ending = pty_wait_for_exit(&pty);
    size_t skipped = pty.output.length < sizeof output ? 0 : pty.output.length - sizeof output + 1;
    text_format(output, sizeof output, "%s", buffer_text(&pty.output) + skipped);
    ck_assert_msg(WIFEXITED(ending) && WEXITSTATUS(ending) == status, "status %#x after:\n%.2000s",
                  ending, output);
    pty_free(&pty);
    return output;
}

void assert_ends(int status, const char *words)
{
    const char *said = finish(status);
    ASSERT_HOLDS(said, words);
}

void quit(void)
{
    pty_send(&pty, "q");
    finish(0);
}

struct pty step_aside(void)
{
    struct pty other = pty;
    pty = (struct pty){0};
    return other;
}

void start_visit(int number, const char *command, const char *option)
{
    const char *login = test_write_file("auth", number ? visitor_key(number) : "none\n");
    ck_assert(setenv("SSH_USER_AUTH", login, 1) == 0 &&
              setenv("SSH_ORIGINAL_COMMAND", command, 1) == 0);
    START("host", test_path(ARCADE), option);
}
