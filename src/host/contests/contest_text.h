/* The translated words for a contest, which the menu, the contest's screens and `admin` share. */
#ifndef HOST_CONTESTS_CONTEST_TEXT_H
#define HOST_CONTESTS_CONTEST_TEXT_H

#include "host/contests/contest.h"

/* Some words about a contest, in a struct so that they can be returned by value. */
struct contest_text {
    char text[CONTEST_PACK_SIZE + 128];
};

/* Returns a title such as "Contest on Lava Run" or "Daily levels of 2026-12". It reads no file. */
struct contest_text contest_title(const struct contest *contest, const struct host *host);

/* Returns a length of time such as "12:05", "3 h 20 min" or "4 days". */
struct contest_text contest_duration_text(time_t seconds);

/* Returns a contest's clock at `now`: "opens in 12:05", "12:05 left" or "closed on 2026-12-24". */
struct contest_text contest_clock_text(const struct contest *contest, time_t now);

/*
 * Returns how many seconds after `now` contest_clock_text may next change, which is at least 1. The
 * contest must not be closed.
 */
time_t contest_clock_interval(const struct contest *contest, time_t now);

#endif
