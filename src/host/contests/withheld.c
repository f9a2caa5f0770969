#include "host/contests/withheld.h"

#include "host/contests/contest_levels.h"
#include "levels/generated.h"
#include "system/wall_clock.h"

static bool may_have_level(const struct host *host, const struct contest *contest,
                           const struct level *level)
{
    struct contest_levels levels = {0};
    bool may = !contest_levels_read(&levels, host, contest, 0) ||
               contest_levels_find(&levels, level_fingerprint(level));
    contest_levels_free(&levels);
    return may;
}

enum withholding plays_withheld(const struct host *host, const struct level *level, int today)
{
    if (!host)
        return NOT_WITHHELD;
    struct contests contests = {0};
    time_t now = wall_clock_now();
    bool is_in_contest = !contests_read(&contests, host);
    for (int i = 0; i < contests.count && !is_in_contest; i++)
        is_in_contest = contest_phase(&contests.items[i], now) != CONTEST_CLOSED &&
                        may_have_level(host, &contests.items[i], level);
    contests_free(&contests);
    if (is_in_contest)
        return WITHHELD_FOR_CONTEST;
    return daily_puzzle_is_open(level, today) ? WITHHELD_TODAY : NOT_WITHHELD;
}

const char *withholding_reason(enum withholding withholding)
{
    return withholding == WITHHELD_TODAY
               ? _("The moves of others are shown once this puzzle's day is over.")
               : _("Hints, demos and the moves of others are back when the contest closes.");
}
