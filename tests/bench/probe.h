/* Reads what a running process has cost so far, from Linux's /proc. */
#ifndef TESTS_BENCH_PROBE_H
#define TESTS_BENCH_PROBE_H

#include "support/pty.h"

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

/* Prints, or ends the benchmark if it cannot. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);

double median(double *samples, int count);

#endif
