#include "support/pty.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/utf8.h"

#define PATIENCE_SECONDS 20.0

const char *program_path(void)
{
    const char *path = getenv("SHADECHASE");
    return path ? path : "./shadechase";
}

double seconds_now(void)
{
    struct timespec now;
    if (clock_gettime(CLOCK_MONOTONIC, &now) != 0)
        pty_fail("no clock");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void pty_resize(struct pty *pty, int columns, int rows)
{
    struct winsize size = {.ws_row = (unsigned short)rows, .ws_col = (unsigned short)columns};
    if (columns > 0 && rows > 0)
        vterm_set_size(pty->terminal, rows, columns);
    if (ioctl(pty->master, TIOCSWINSZ, &size) != 0)
        pty_fail("cannot resize the pty");
}

static _Noreturn void become_program(const struct pty *pty, const char *const *words)
{
    bool ready = setsid() >= 0 && unsetenv("LANGUAGE") == 0 &&
                 ioctl(pty->slave, TIOCSCTTY, 0) == 0 &&
                 setenv("TERM", pty->type ? pty->type : "xterm-256color", 1) == 0 &&
                 setenv("LANG", pty->locale ? pty->locale : "C.UTF-8", 1) == 0;
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        ready = ready && dup2(pty->slave, descriptor) >= 0;
    if (ready)
        execvp(words[0], (char *const *)words);
    _exit(127);
}

void pty_start(struct pty *pty, const char *const *words)
{
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (pty->master < 0 || fcntl(pty->master, F_SETFD, FD_CLOEXEC) != 0 ||
        grantpt(pty->master) != 0 || unlockpt(pty->master) != 0)
        pty_fail("cannot open a pty");
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    pty->terminal = vterm_new(24, 80);
    if (pty->slave < 0 || !pty->terminal || tcgetattr(pty->slave, &pty->before) != 0)
        pty_fail("cannot set up the pty");
    vterm_set_utf8(pty->terminal, 1);
    vterm_screen_enable_altscreen(vterm_obtain_screen(pty->terminal), 1);
    vterm_screen_reset(vterm_obtain_screen(pty->terminal), 1);
    pty_resize(pty, 80, 24);
    pty->child = fork();
    if (pty->child < 0)
        pty_fail("cannot fork");
    if (pty->child == 0)
        become_program(pty, words);
}

void pty_send(struct pty *pty, const char *bytes)
{
    if (write(pty->master, bytes, strlen(bytes)) != (ssize_t)strlen(bytes))
        pty_fail("cannot type");
}

static void answer(struct pty *pty, const char *block)
{
    char replies[4096];
    replies[vterm_output_read(pty->terminal, replies, sizeof replies - 1)] = '\0';
    for (const char *reply = replies; (reply = strstr(reply, "\033[0n")); reply++)
        pty->frames++;
    if (pty->name && strstr(block, "\033[>0q"))
        pty_send(pty, pty->name);
    if (pty->kitty && strstr(block, "\033[?u"))
        pty_send(pty, "\033[?15u");
    if (!pty->mute && replies[0])
        pty_send(pty, replies);
}

/* libvterm garbles a character that is split between two calls, so a cut one waits for its end. */
static size_t whole_characters(const struct buffer *output)
{
    return utf8_whole_length(output->bytes, output->length);
}

/* The mark may have begun in the read before. */
static void follow_frames(struct pty *pty, size_t fresh)
{
    static const char mark[] = "\033[?2026";
    const char *text = pty->output.bytes + (fresh > strlen(mark) ? fresh - strlen(mark) : 0);
    while ((text = strstr(text, mark)) && *(text += strlen(mark)))
        pty->is_within_frame = *text == 'h';
}

bool pty_pump(struct pty *pty, double seconds)
{
    char block[4096];
    struct pollfd watched = {pty->master, POLLIN, 0};
    if (poll(&watched, 1, seconds > 0 ? (int)(seconds * 1000) + 1 : 0) <= 0)
        return false;
    ssize_t count = read(pty->master, block, sizeof block);
    if (count <= 0)
        return false;
    size_t shown = whole_characters(&pty->output);
    buffer_add(&pty->output, block, (size_t)count);
    if (pty->output.failed)
        pty_fail("out of memory");
    vterm_input_write(pty->terminal, pty->output.bytes + shown,
                      whole_characters(&pty->output) - shown);
    follow_frames(pty, shown);
    answer(pty, pty->output.bytes + shown);
    return true;
}

void pty_pump_for(struct pty *pty, double seconds)
{
    for (double end = seconds_now() + seconds; seconds_now() < end;)
        pty_pump(pty, end - seconds_now());
}

const char *pty_screen(struct pty *pty)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(pty->terminal, &rows, &columns);
    buffer_truncate(&pty->screen, 0);
    for (int row = 0; row < rows; row++) {
        VTermScreenCell cell;
        for (int column = 0; column < columns; column += cell.width) {
            vterm_screen_get_cell(vterm_obtain_screen(pty->terminal), (VTermPos){row, column},
                                  &cell);
            buffer_add_character(
                &pty->screen, cell.chars[0] && cell.chars[0] < UTF8_INVALID ? cell.chars[0] : ' ');
        }
        buffer_add_text(&pty->screen, "\n");
    }
    return buffer_text(&pty->screen);
}

bool pty_shows(struct pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

void pty_wait_for(struct pty *pty, const char *text)
{
    for (double end = seconds_now() + PATIENCE_SECONDS;
         pty->is_within_frame || !pty_shows(pty, text); pty_pump(pty, 0.1)) {
        if (seconds_now() > end)
            pty_fail("never saw '%s' in:\n%.3000s", text, pty_screen(pty));
    }
}

double pty_figure(struct pty *pty, const char *label)
{
    const char *found = strstr(pty_screen(pty), label);
    return found ? strtod(found + strlen(label), NULL) : -1;
}

int pty_wait_for_exit(struct pty *pty)
{
    int status = 0;
    for (double end = seconds_now() + PATIENCE_SECONDS;
         waitpid(pty->child, &status, WNOHANG) == 0;) {
        if (seconds_now() > end)
            pty_fail("the program did not end; it shows:\n%.3000s", pty_screen(pty));
        pty_pump(pty, 0.005);
    }
    pty->child = 0;
    while (pty_pump(pty, 0))
        continue;
    return status;
}

void pty_hang_up(struct pty *pty)
{
    if (pty->master >= 0 && close(pty->master) != 0)
        pty_fail("cannot close the pty");
    pty->master = -1;
}

/* A game that outlived its strace would save into a folder that is being removed. */
static bool kill_group(pid_t leader)
{
    /* There is no group until the child has made it. */
    return kill(-leader, SIGKILL) == 0 || kill(leader, SIGKILL) == 0;
}

void pty_free(struct pty *pty)
{
    if (pty->child > 0 && (!kill_group(pty->child) || waitpid(pty->child, NULL, 0) < 0))
        pty_fail("cannot end the program");
    pty_hang_up(pty);
    if (close(pty->slave) != 0)
        pty_fail("cannot close the pty");
    vterm_free(pty->terminal);
    buffer_free(&pty->output);
    buffer_free(&pty->screen);
    *pty = (struct pty){0};
}
