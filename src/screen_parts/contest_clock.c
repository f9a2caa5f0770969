#include "screen_parts/contest_clock.h"

#include "host/contests/contest_text.h"
#include "system/wall_clock.h"

enum { SECOND = 1000 };

bool contest_clock_update(time_t *shown, const struct contest *contest, milliseconds now,
                          struct poll_set *wait)
{
    milliseconds present = wall_clock_microseconds() / 1000;
    time_t before = *shown;
    *shown = (time_t)(present / SECOND);
    if (contest_phase(contest, *shown) != CONTEST_CLOSED)
        poll_set_wake_at(wait, now +
                                   (milliseconds)contest_clock_interval(contest, *shown) * SECOND -
                                   present % SECOND);
    return contest_phase(contest, before) != CONTEST_CLOSED &&
           *shown >= before + contest_clock_interval(contest, before);
}
