#include "system/wall_clock.h"

#include <time.h>

#include "base/random.h"

enum { SEEDS = 1000000000 };

int wall_clock_today(void)
{
    struct tm today;
    if (!gmtime_r(&(time_t){time(NULL)}, &today))
        return 0;
    return (today.tm_year + 1900) * 10000 + (today.tm_mon + 1) * 100 + today.tm_mday;
}

uint64_t wall_clock_seed(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return hash_combine((uint64_t)now.tv_sec, now.tv_nsec) % SEEDS;
}
