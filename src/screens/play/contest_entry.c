#include "screens/play/contest_entry.h"

#include "host/contests/contest_text.h"
#include "host/contests/wins.h"
#include "system/wall_clock.h"

static const char *const why_it_does_not_count[] = {
    [WIN_TOO_LATE] = N_("The contest closed before this win."),
    [WIN_TOO_EARLY] = N_("For the contest, start again once it is open."),
    [WIN_BY_GUEST] = N_("A guest's win does not count in the contest."),
    [WIN_NOT_FAIR] = N_("A marked win does not count in the contest."),
    [WIN_ON_OWN_LEVEL] = N_("In the contest, your own level earns the others' average."),
};

void contest_entry_make(struct results *results, const struct match *match)
{
    struct win_summary *summary = &results->summary;
    time_t now = wall_clock_now();
    time_t closes = 0;
    struct played_win win = {.id = match->id,
                             .level = match->level,
                             .score = summary->score,
                             .medal = summary->medal,
                             .is_fair = record_class_of(&match->notes) == RECORD_FAIR,
                             .began = results->attempt_start ? results->attempt_start : now,
                             .time = now,
                             .today = results->today};
    enum contest_verdict verdict = contests_enter_win(results->host, results->store, &win, &closes);
    if (verdict == WIN_COUNTS)
        text_format(summary->contest_text, sizeof summary->contest_text,
                    _("This counts in the contest, which has %s left."),
                    contest_duration_text(closes - now).text);
    else if (verdict != WIN_IN_NO_CONTEST)
        text_format(summary->contest_text, sizeof summary->contest_text, "%s",
                    translated(why_it_does_not_count[verdict]));
}
