#include "host/contests/schedule.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "system/file.h"
#include "system/wall_clock.h"

static bool fail_to_store(struct error *error)
{
    return FAIL(error, NOWHERE, _("cannot store the contest: %s"), file_strerror(errno));
}

/* Returns the pack's contest that is not closed, or NULL. */
static struct contest *find_unclosed(const struct contests *contests, const char *pack, time_t now)
{
    for (int i = 0; i < contests->count; i++) {
        struct contest *contest = &contests->items[i];
        if (contest_phase(contest, now) != CONTEST_CLOSED && strcmp(contest->pack, pack) == 0)
            return contest;
    }
    return NULL;
}

/*
 * Appends a contest that has the next number, and returns it; or NULL if memory runs out. A number
 * that has wins is passed over, since its line in the list may have been lost.
 */
static struct contest *add_numbered(struct contests *contests, const struct host *host)
{
    struct contest contest = {""};
    int number = 0;
    for (int i = 0; i < contests->count; i++)
        number = max_int(number, (int)strtol(contests->items[i].id, NULL, 10));
    do
        text_format(contest.id, sizeof contest.id, "%d", ++number);
    while (file_is_folder(contest_path(host, &contest, "wins").text));
    return contests_add(contests, contest) ? &contests->items[contests->count - 1] : NULL;
}

static bool schedule_in(struct contests *contests, struct contest *result, const struct host *host,
                        struct contest_request request, time_t now, struct error *error)
{
    struct contest *contest = find_unclosed(contests, request.pack, now);
    bool is_open = contest && contest_phase(contest, now) == CONTEST_OPEN;
    if (is_open && request.opens > now)
        return FAIL(error, NOWHERE,
                    _("a contest on %s is open; set up the next when it has closed"), request.pack);
    if (!contest && !(contest = add_numbered(contests, host)))
        return FAIL_MEMORY(error);
    text_format(contest->pack, sizeof contest->pack, "%s", request.pack);
    contest->opens = is_open ? contest->opens : request.opens;
    contest->closes = request.opens + request.seconds;
    *result = *contest;
    return (contest_levels_write(request.levels, host, contest) &&
            contests_write(contests, host)) ||
           fail_to_store(error);
}

bool contest_schedule(struct contest *contest, const struct host *host,
                      struct contest_request request, time_t now, struct error *error)
{
    struct contests contests = {0};
    int lock = contests_lock(&contests, host);
    bool done = lock >= 0 ? schedule_in(&contests, contest, host, request, now, error)
                          : fail_to_store(error);
    folder_unlock(lock);
    contests_free(&contests);
    return done;
}

static bool stop_in(struct contests *contests, struct contest *result, const struct host *host,
                    const char *pack, time_t now, struct error *error)
{
    struct contest *contest = find_unclosed(contests, pack, now);
    if (!contest)
        return FAIL(error, NOWHERE, _("no contest on %s is open or to come"), pack);
    bool is_open = contest_phase(contest, now) == CONTEST_OPEN;
    if (is_open)
        contest->closes = now;
    *result = *contest;
    if (!is_open)
        memmove(contest, contest + 1,
                (size_t)(contests->items + --contests->count - contest) * sizeof *contest);
    return contests_write(contests, host) || fail_to_store(error);
}

bool contest_stop(struct contest *contest, const struct host *host, const char *pack, time_t now,
                  struct error *error)
{
    struct contests contests = {0};
    int lock = contests_lock(&contests, host);
    bool done =
        lock >= 0 ? stop_in(&contests, contest, host, pack, now, error) : fail_to_store(error);
    folder_unlock(lock);
    contests_free(&contests);
    return done;
}

static bool drop_level_from(const struct contest *contest, const struct host *host, const char *id)
{
    struct contest_levels levels = {0};
    bool good = contest_levels_read(&levels, host, contest, 0);
    int before = levels.count;
    levels.count = 0;
    for (int i = 0; i < before; i++) {
        if (strcmp(levels.items[i].id, id) != 0)
            levels.items[levels.count++] = levels.items[i];
    }
    good = good && (levels.count == before || contest_levels_write(&levels, host, contest));
    contest_levels_free(&levels);
    return good;
}

bool contests_drop_level(const struct host *host, const char *id)
{
    struct contests contests = {0};
    int lock = contests_lock(&contests, host);
    bool good = lock >= 0;
    for (int i = 0; good && i < contests.count; i++)
        good = contest_phase(&contests.items[i], wall_clock_now()) == CONTEST_CLOSED ||
               drop_level_from(&contests.items[i], host, id);
    folder_unlock(lock);
    contests_free(&contests);
    return good;
}
