/* How soon the program answers while it has long work to do, or a large level open. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/probe.h"
#include "support/samples.h"
#include "support/slow_plans.h"
#include "system/file.h"

enum { TRIES = 11, CHANGES = 41 };

static struct pty pty;

static void write_plan(const char *name, struct buffer text)
{
    struct path path;
    text_format(path.text, sizeof path.text, "%s/%s", getenv("HOME"), name);
    if (!file_store(&path, &text, NULL))
        pty_fail("cannot write %s", path.text);
    buffer_free(&text);
}

static void start(const char *command, const char *name)
{
    char path[sizeof(struct path)];
    text_format(path, sizeof path, "%s/%s", getenv("HOME"), name);
    pty_start(&pty, WORDS(program_path(), command, path));
}

static double milliseconds_until(const char *keys, const char *text)
{
    double before = seconds_now();
    pty_send(&pty, keys);
    pty_wait_for(&pty, text);
    return 1000 * (seconds_now() - before);
}

static void report(const char *what, double *samples, int count)
{
    say("%-44s %6.1f ms at the median, %6.1f at worst\n", what, median(samples, count),
        percentile(samples, count, 100));
}

static void measure_ending(const char *what, const char *keys, int signal_number)
{
    double samples[TRIES];
    for (int i = 0; i < TRIES; i++) {
        start("watch", "movers.plan");
        pty_wait_for(&pty, "take over");
        milliseconds_until("\033[6~", "Seeking");
        double before = seconds_now();
        if (keys)
            pty_send(&pty, keys);
        else if (signal_number == SIGHUP)
            pty_hang_up(&pty);
        else if (kill(pty.child, signal_number) != 0)
            pty_fail("cannot signal the program");
        pty_wait_for_exit(&pty);
        samples[i] = 1000 * (seconds_now() - before);
        pty_free(&pty);
    }
    report(what, samples, TRIES);
}

static void measure_editing(void)
{
    double changes[CHANGES];
    double undos[CHANGES];
    start("edit", "largest.plan");
    pty_wait_for(&pty, "Well-formed");
    milliseconds_until(RIGHT, "4,499 of");
    for (int i = 0; i < CHANGES; i++) {
        changes[i] = milliseconds_until("o", "(unsaved)");
        pty_wait_for(&pty, "Well-formed");
        undos[i] = milliseconds_until("z", "largest.plan    ");
        pty_wait_for(&pty, "Well-formed");
    }
    pty_free(&pty);
    report("a change to a 2000x500 map", changes, CHANGES);
    report("its undo", undos, CHANGES);
}

static void measure_moving(void)
{
    double samples[CHANGES];
    start("edit", "bullets.plan");
    pty_wait_for(&pty, ",501 of");
    for (int i = 0; i < CHANGES; i++) {
        char place[32];
        text_format(place, sizeof place, ",%d of", 502 + i);
        samples[i] = milliseconds_until(DOWN, place);
    }
    pty_free(&pty);
    report("a cursor move in 1,000 rows of slow bullets", samples, CHANGES);
}

int main(void)
{
    write_plan("movers.plan", plan_of_many_movers());
    write_plan("largest.plan", plan_of_largest_map());
    write_plan("bullets.plan", plan_of_slow_bullets());
    measure_ending("q to exit, during a long seek", "q", 0);
    measure_ending("Ctrl-C to exit", "\003", 0);
    measure_ending("SIGTERM to exit", NULL, SIGTERM);
    measure_ending("a hang-up to exit", NULL, SIGHUP);
    measure_editing();
    measure_moving();
    return 0;
}
