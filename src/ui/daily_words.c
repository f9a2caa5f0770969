#include "ui/daily_words.h"

#include "base/date.h"

struct month month_of_ledger(const struct ledger *ledger, int chosen, int today)
{
    struct month month = {chosen, today};
    for (size_t i = 0; i < ledger->count; i++) {
        const struct day_result *day = &ledger->days[i];
        if (day->date - date_day(day->date) != chosen - date_day(chosen))
            continue;
        month.days[date_day(day->date)].won = true;
        month.days[date_day(day->date)].medal = day_medal(day);
    }
    return month;
}

void write_day(struct pen *pen, const struct game *game, const struct ledger *ledger, int date,
               int today)
{
    const struct day_result *day = ledger_day(ledger, date);
    char result[96];
    char text[192];
    text_format(text, sizeof text, "%s: ", date == today ? "Today" : date_text(date).text);
    if (day) {
        day_describe(game, day, result, sizeof result);
        text_append(text, sizeof text, "won%s in %s. Par is %s.", day->on_the_day ? "" : " later",
                    result, score_text(game, day->par, true).text);
    } else {
        text_append(text, sizeof text, "%s",
                    date == today ? "still open." : "not won. A win now does not mend a streak.");
    }
    pen_paragraph(pen, &colour_note, text);
}

void write_streak(struct pen *pen, const struct ledger *ledger, int today)
{
    int streak = ledger_streak(ledger, today);
    int longest = ledger_longest_streak(ledger);
    char text[128];
    if (streak == 0)
        text_format(text, sizeof text, "Win today's level to start a streak.");
    else
        text_format(text, sizeof text, "Your streak is %d day%s.", streak, text_plural(streak));
    if (longest > streak)
        text_append(text, sizeof text, " Your longest was %d day%s.", longest,
                    text_plural(longest));
    pen_paragraph(pen, &colour_text, text);
}
