/* The values that come from the system's date and time. */
#ifndef SYSTEM_WALL_CLOCK_H
#define SYSTEM_WALL_CLOCK_H

#include <stdint.h>
#include <time.h>

/* Returns the date in UTC of `moment`, as a number such as 20261225, or 0 on failure. */
int wall_clock_date(time_t moment);

/* Returns today's date in UTC as a number such as 20261225, or 0 on failure. */
int wall_clock_today(void);

/* Returns the time in seconds since 1970. */
time_t wall_clock_now(void);

/* Returns the time in seconds since 1970, with their fraction. */
double wall_clock_seconds(void);

/* Returns a file's time as wall_clock_seconds would have given it. */
double time_in_seconds(struct timespec time);

/* Returns the time in microseconds since 1970, by which processes can tell who came first. */
int64_t wall_clock_microseconds(void);

/* Returns a seed for a random level, made from the time. */
uint64_t wall_clock_seed(void);

/* Returns how many milliseconds are left until the next midnight in UTC. It is at least 1. */
long wall_clock_until_midnight(void);

#endif
