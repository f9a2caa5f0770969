#include "base/clock.h"

#include <time.h>

milliseconds clock_now(void)
{
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (milliseconds)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
