#include "commands/host/contests.h"

#include <errno.h>
#include <math.h>
#include <string.h>

#include "console/columns.h"
#include "console/local_time.h"
#include "host/contests/contest_text.h"
#include "host/contests/schedule.h"
#include "host/contests/winners.h"
#include "host/line_fields.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "levels/find.h"
#include "levels/published_packs.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { MOST_MINUTES = 31 * 24 * 60, ID_COLUMNS = 7 };

static bool read_seconds(const char *minutes, time_t *seconds, struct error *error)
{
    double number = 0;
    if (!span_to_number(span_of(minutes), &number) || !(number >= 0 && number <= MOST_MINUTES))
        return FAIL(error, NOWHERE, _("'%s' is no number of minutes; expected 0 to %d"), minutes,
                    MOST_MINUTES);
    *seconds = (time_t)ceil(number * 60);
    return true;
}

static bool read_opening(const char *typed, time_t now, time_t *opens, struct error *error)
{
    *opens = now;
    if (typed && !local_time_read(typed, now, opens))
        return FAIL(error, NOWHERE, _("'%s' is no time; expected 19:30 or 2026-12-24T19:30"),
                    typed);
    return *opens >= now ||
           FAIL(error, NOWHERE, _("%s has passed; it is now %s"), typed, local_time_text(now).text);
}

static bool list_levels(struct contest_levels *levels, const struct host *host,
                        const struct pack *pack, struct error *error)
{
    if (pack->count > CONTEST_MAX_LEVELS)
        return FAIL(error, NOWHERE, _("%s has %d levels, and a contest takes up to %d"), pack->name,
                    pack->count, CONTEST_MAX_LEVELS);
    for (int i = 0; i < pack->count; i++) {
        if (!contest_levels_add_from_pack(levels, host, level_id_in_pack(pack, i)))
            return FAIL_MEMORY(error);
    }
    if (!contest_levels_find_authors(levels, host))
        return FAIL(error, NOWHERE, _("cannot store the contest: %s"), file_strerror(errno));
    return levels->count > 0 ||
           FAIL(error, NOWHERE, _("%s has no level that can be played"), pack->name);
}

static bool schedule(const struct host *host, const struct pack *pack,
                     struct contest_request request, time_t now, struct buffer *text,
                     struct error *error)
{
    struct contest_levels levels = {0};
    struct contest contest;
    request.levels = &levels;
    bool done = list_levels(&levels, host, pack, error) &&
                contest_schedule(&contest, host, request, now, error);
    if (done)
        buffer_format(text,
                      ngettext("Contest %s on %s has %d level, and is open from %s to %s.\n",
                               "Contest %s on %s has %d levels, and is open from %s to %s.\n",
                               (unsigned long)levels.count),
                      contest.id, contest.pack, levels.count, local_time_text(contest.opens).text,
                      local_time_text(contest.closes).text);
    contest_levels_free(&levels);
    return done;
}

static bool stop(const struct host *host, const char *pack, time_t now, struct buffer *text,
                 struct error *error)
{
    struct contest contest;
    if (!contest_stop(&contest, host, pack, now, error))
        return false;
    buffer_format(text,
                  contest.opens > now ? _("Contest %s on %s is called off.\n")
                                      : _("Contest %s on %s is closed.\n"),
                  contest.id, contest.pack);
    return true;
}

/* A contest can be stopped even if its pack has gone. */
bool contests_set_up(const struct host *host, struct contest_operands operands, struct buffer *text,
                     struct error *error)
{
    struct level_id id = level_find_by_typed_id(host->library, operands.pack, 0);
    const struct pack *pack = id.tag == LEVEL_WHOLE_PACK ? id.pack : NULL;
    char name[CONTEST_PACK_SIZE];
    struct contest_request request = {name};
    time_t now = wall_clock_now();
    if (!read_seconds(operands.minutes, &request.seconds, error) ||
        !read_opening(operands.time, now, &request.opens, error))
        return false;
    if (id.tag == LEVEL_UNKNOWN && request.seconds > 0 && published_part(operands.pack))
        return FAIL(error, NOWHERE, _("'%s' has no approved level; see 'waiting' and 'approve'"),
                    operands.pack);
    if (!field_copy_rest(pack ? pack->name : operands.pack, name, sizeof name) ||
        (!pack && request.seconds > 0))
        return FAIL(error, NOWHERE,
                    _("'%s' is no pack; expected a game, a folder in levels/, or 'published'"),
                    operands.pack);
    if (!(request.seconds > 0 ? schedule(host, pack, request, now, text, error)
                              : stop(host, name, now, text, error)))
        return false;
    log_player("", "keeper", "set the contest on %s to %s minutes", name, operands.minutes);
    lobby_notify_change(host);
    return true;
}

static bool write_contest(const struct contest *contest, const struct host *host, time_t now,
                          struct buffer *text)
{
    struct winners winners;
    bool is_closed = contest_phase(contest, now) == CONTEST_CLOSED;
    if (is_closed && !winners_load(&winners, host, contest, NULL))
        return false;
    column_add(text, contest->id, ID_COLUMNS);
    column_add(text, local_time_text(contest->opens).text, 0);
    column_add(text, contest_title(contest, host).text, 0);
    column_pad(text,
               is_closed ? winners_text(&winners).text : contest_clock_text(contest, now).text, 0,
               "\n");
    return true;
}

bool contests_list(const struct host *host, struct buffer *text, struct error *error)
{
    struct contests contests = {0};
    time_t now = wall_clock_now();
    bool good = contests_read_with_months(&contests, host, wall_clock_date(now), now);
    for (int i = 0; good && i < contests.count; i++)
        good = write_contest(&contests.items[i], host, now, text);
    contests_free(&contests);
    return good || FAIL(error, NOWHERE, _("cannot read the contests: %s"), file_strerror(errno));
}
