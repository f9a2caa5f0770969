#include "screen_parts/daily_text.h"

#include "base/date.h"
#include "base/language.h"

/* The sizes in bytes of a day's name, of its result, and of a whole paragraph. */
enum { NAME_SIZE = 32, RESULT_SIZE = 192, SENTENCES_SIZE = 384 };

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

void write_day_result(struct pen *pen, const struct game *game, const struct ledger *ledger,
                      int date, int today)
{
    const struct day_result *day = ledger_day(ledger, date);
    char name[NAME_SIZE];
    char result[RESULT_SIZE];
    char text[SENTENCES_SIZE];
    text_format(name, sizeof name, "%s", date == today ? _("Today") : date_text(date).text);
    if (day) {
        win_describe(game, day->score, day_medal(day), day_notes(day), result, sizeof result);
        text_format(text, sizeof text,
                    day->on_the_day ? _("%s: won in %s. Par is %s.")
                                    : _("%s: won later in %s. Par is %s."),
                    name, result, score_text(game, day->par, true).text);
    } else {
        text_format(text, sizeof text,
                    date == today ? _("%s: still open.")
                                  : _("%s: not won. A win now does not mend a streak."),
                    name);
    }
    pen_paragraph(pen, &colour_note, text);
}

void write_streak(struct pen *pen, const struct ledger *ledger, int today)
{
    int streak = ledger_streak(ledger, today);
    int longest = ledger_longest_streak(ledger);
    char text[SENTENCES_SIZE];
    if (streak == 0)
        text_format(text, sizeof text, _("Win today's level to start a streak."));
    else
        text_format(
            text, sizeof text,
            ngettext("Your streak is %d day.", "Your streak is %d days.", (unsigned long)streak),
            streak);
    if (longest > streak)
        text_append(text, sizeof text,
                    ngettext(" Your longest was %d day.", " Your longest was %d days.",
                             (unsigned long)longest),
                    longest);
    pen_paragraph(pen, &colour_text, text);
}
