#include "host/contests/contest_text.h"

#include <string.h>

#include "base/date.h"
#include "levels/published_packs.h"
#include "system/wall_clock.h"

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

static const char *title_of_pack(const struct level_library *library, const char *name)
{
    for (const struct pack *pack = NULL; (pack = library_next_pack(library, pack));) {
        if (strcmp(pack->name, name) == 0)
            return pack_title(pack);
    }
    for (const struct pack *pack = library_extra_packs(library); pack->name; pack++) {
        if (strcmp(pack->name, name) == 0)
            return pack_title(pack);
    }
    return name;
}

struct contest_text contest_title(const struct contest *contest, const struct host *host)
{
    struct contest_text title;
    const char *part = published_part(contest->pack);
    if (contest->first_day)
        /* Translators: %s is a month, such as 2026-12. */
        text_format(title.text, sizeof title.text, _("Daily levels of %s"), contest->id);
    else if (part && part[0])
        /* Translators: %s says which of them, such as 12-36 or lava. */
        text_format(title.text, sizeof title.text, _("Contest on the players' levels (%s)"), part);
    else if (part)
        text_format(title.text, sizeof title.text, "%s", _("Contest on the players' levels"));
    else
        text_format(title.text, sizeof title.text, _("Contest on %s"),
                    title_of_pack(host->library, contest->pack));
    return title;
}

struct contest_text contest_duration_text(time_t seconds)
{
    struct contest_text words;
    int days = (int)(seconds / DAY);
    if (days >= 2)
        text_format(words.text, sizeof words.text,
                    ngettext("%d day", "%d days", (unsigned long)days), days);
    else if (seconds >= HOUR)
        text_format(words.text, sizeof words.text, _("%d h %d min"), (int)(seconds / HOUR),
                    (int)(seconds % HOUR / MINUTE));
    else
        text_format(words.text, sizeof words.text, "%d:%02d", (int)(seconds / MINUTE),
                    (int)(seconds % MINUTE));
    return words;
}

/* Returns the seconds until a contest that is not closed opens, or else closes. */
static time_t seconds_to_go(const struct contest *contest, time_t now)
{
    return (now < contest->opens ? contest->opens : contest->closes) - now;
}

struct contest_text contest_clock_text(const struct contest *contest, time_t now)
{
    struct contest_text words;
    enum contest_phase phase = contest_phase(contest, now);
    if (phase == CONTEST_CLOSED)
        text_format(words.text, sizeof words.text, _("closed on %s"),
                    date_text(wall_clock_date(contest->closes - 1)).text);
    else
        text_format(words.text, sizeof words.text,
                    phase == CONTEST_OPEN ? _("%s left") : _("opens in %s"),
                    contest_duration_text(seconds_to_go(contest, now)).text);
    return words;
}

time_t contest_clock_interval(const struct contest *contest, time_t now)
{
    time_t seconds = seconds_to_go(contest, now);
    return seconds >= HOUR ? seconds % MINUTE + 1 : 1;
}
