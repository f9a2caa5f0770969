#include "screen_parts/midnight.h"

#include "system/wall_clock.h"

bool midnight_update(int *date, int (*today)(void), milliseconds now, struct poll_set *wait)
{
    int before = *date;
    /* The date is read last, so a midnight between the two readings is not slept through. */
    poll_set_wake_at(wait, now + wall_clock_until_midnight());
    *date = today();
    return *date != before;
}
