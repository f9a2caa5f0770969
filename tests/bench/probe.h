/* What the benchmarks share. A running process's cost so far is read from Linux's /proc. */
#ifndef BENCH_PROBE_H
#define BENCH_PROBE_H

#include "core/game.h"
#include "support/pty.h"
#include "support/samples.h"

struct usage {
    double seconds;
    double cpu_seconds;
    double bytes;
    double wake_ups;
};

struct usage usage_now(const struct pty *pty);

/* Adds what has been used since `before`. */
void usage_add_since(struct usage *total, const struct pty *pty, struct usage before);

/* Memory that the process has written to and shares with nobody, in kB. */
double private_kilobytes(const struct pty *pty);

/* The same, but memory that it shares with others since a fork counts in part. */
double shared_out_kilobytes(const struct pty *pty);

/* Prints, or ends the benchmark if it cannot. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);

/* Sends presses and releases as a terminal with the kitty protocol would. */
void change_keys(struct pty *pty, const struct game *game, input_bits from, input_bits to);

#endif
