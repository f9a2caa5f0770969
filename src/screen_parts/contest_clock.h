/* Keeps the clock of a contest running on a screen. */
#ifndef SCREEN_PARTS_CONTEST_CLOCK_H
#define SCREEN_PARTS_CONTEST_CLOCK_H

#include "base/poll_set.h"
#include "host/contests/contest.h"

/*
 * Sets `*shown` to the present time, and makes the loop's sleep end when the contest's clock next
 * changes. Returns whether that clock may read otherwise than it did. Call it from a screen's
 * `update`.
 */
bool contest_clock_update(time_t *shown, const struct contest *contest, milliseconds now,
                          struct poll_set *wait);

#endif
