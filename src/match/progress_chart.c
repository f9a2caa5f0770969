#include "match/progress_chart.h"

#include "base/array.h"
#include "core/session.h"

/* Stores what remained to do at the start, and after each part of the play. False on failure. */
static bool sample(const struct replay *replay, double remaining[CHART_BARS + 1],
                   struct progress *progress)
{
    const struct level *level = replay->level;
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    input_bits input = 0;
    bool good = session_start(&session, level);
    for (int bar = 0; good && bar <= CHART_BARS; bar++) {
        while (good && session.play.length < replay->play.length * bar / CHART_BARS &&
               play_next(&replay->play, &cursor, &input))
            good = progress_report(progress, session.play.length, replay->play.length) &&
                   session_apply(&session, input, &outcome);
        remaining[bar] = level->game->remaining(level, session.state);
    }
    session_free(&session);
    return good;
}

struct progress_chart progress_chart_of(const struct replay *replay, struct progress *progress)
{
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    const int full = (int)COUNT_OF(bars) - 1;
    struct progress_chart chart = {""};
    double remaining[CHART_BARS + 1];
    if (!sample(replay, remaining, progress))
        return chart;
    /* A win may leave things undone, such as a lock that it did not need. */
    double whole = remaining[0] - remaining[CHART_BARS];
    for (int bar = 1; bar < CHART_BARS; bar++) {
        double done = whole > 0 ? (remaining[0] - remaining[bar]) / whole : 0;
        text_append(chart.text, sizeof chart.text, "%s",
                    bars[(int)clamp(done * full, 0, full - 1)]);
    }
    text_append(chart.text, sizeof chart.text, "%s", bars[full]);
    return chart;
}
