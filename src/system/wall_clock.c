#include "system/wall_clock.h"

#include "base/date.h"
#include "base/random.h"

enum { SEEDS = 1000000000 };

int wall_clock_date(time_t moment)
{
    struct tm date;
    if (!gmtime_r(&moment, &date))
        return 0;
    return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
}

/* Unlike time(), this does not lag by a tick of the kernel, so the date changes just when due. */
static struct timespec time_now(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return now;
}

time_t wall_clock_now(void)
{
    return time_now().tv_sec;
}

double time_in_seconds(struct timespec time)
{
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

double wall_clock_seconds(void)
{
    return time_in_seconds(time_now());
}

int wall_clock_today(void)
{
    return wall_clock_date(wall_clock_now());
}

long wall_clock_until_midnight(void)
{
    struct timespec now = time_now();
    return (long)(SECONDS_IN_A_DAY - now.tv_sec % SECONDS_IN_A_DAY) * 1000 - now.tv_nsec / 1000000;
}

int64_t wall_clock_microseconds(void)
{
    struct timespec now = time_now();
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

uint64_t wall_clock_seed(void)
{
    struct timespec now = time_now();
    return hash_combine((uint64_t)now.tv_sec, now.tv_nsec) % SEEDS;
}
