#include "input/lag.h"

void lag_measure(struct lag *lag, milliseconds age, milliseconds now)
{
    lag->age = min_duration(age, LONGEST_LAG);
    lag->seen_time = now - lag->age;
}

void lag_count_tick(struct lag *lag, milliseconds now)
{
    lag->tick_times[lag->ticks++ % LONGEST_LAG_TICKS] = now;
}

int lag_unseen_ticks(const struct lag *lag)
{
    int count = 0;
    for (unsigned i = 0; i < LONGEST_LAG_TICKS && i < lag->ticks; i++)
        count += lag->tick_times[i] > lag->seen_time;
    return count;
}
