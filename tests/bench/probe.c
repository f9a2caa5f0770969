#include "bench/probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "system/file.h"

_Noreturn void pty_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    (void)vfprintf(stderr, format, arguments);
    va_end(arguments);
    (void)fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

void say(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool said = vprintf(format, arguments) >= 0 && fflush(stdout) == 0;
    va_end(arguments);
    if (!said)
        pty_fail("cannot write the figures");
}

static double read_figure(const struct pty *pty, const char *file, const char *label)
{
    char path[64];
    struct buffer text = {0};
    text_format(path, sizeof path, "/proc/%d/%s", (int)pty->child, file);
    const char *found = file_read(path, &text) ? strstr(buffer_text(&text), label) : NULL;
    if (!found)
        pty_fail("no '%s' in %s", label, path);
    double figure = strtod(found + strlen(label), NULL);
    buffer_free(&text);
    return figure;
}

struct usage usage_now(const struct pty *pty)
{
    clockid_t clock = 0;
    struct timespec cpu;
    if (clock_getcpuclockid(pty->child, &clock) != 0 || clock_gettime(clock, &cpu) != 0)
        pty_fail("cannot read the CPU time");
    return (struct usage){seconds_now(), (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9,
                          (double)pty->output.length,
                          read_figure(pty, "status", "\nvoluntary_ctxt_switches:")};
}

void usage_add_since(struct usage *total, const struct pty *pty, struct usage before)
{
    struct usage now = usage_now(pty);
    total->seconds += now.seconds - before.seconds;
    total->cpu_seconds += now.cpu_seconds - before.cpu_seconds;
    total->bytes += now.bytes - before.bytes;
    total->wake_ups += now.wake_ups - before.wake_ups;
}

double private_kilobytes(const struct pty *pty)
{
    return read_figure(pty, "smaps_rollup", "\nAnonymous:");
}

double shared_out_kilobytes(const struct pty *pty)
{
    return read_figure(pty, "smaps_rollup", "\nPss_Anon:");
}

void change_keys(struct pty *pty, const struct game *game, input_bits from, input_bits to)
{
    char keys[256] = "";
    for (const struct action *action = game->actions; action->name; action++) {
        key_code key = action->keys[0];
        int motion = to & action->input ? 1 : 3;
        if (!action_is_input(action) || !((from ^ to) & action->input))
            continue;
        if (key >= KEY_LEFT)
            text_append(keys, sizeof keys, "\033[1;1:%d%c", motion, "DCAB"[key - KEY_LEFT]);
        else
            text_append(keys, sizeof keys, "\033[%u;1:%du", (unsigned)key, motion);
    }
    pty_send(pty, keys);
}
