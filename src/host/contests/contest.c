#include "host/contests/contest.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "host/line_fields.h"
#include "system/file.h"

#define LIST_FILE "contests/list"

enum { HIGHEST_NUMBER = 999999999 };

enum contest_phase contest_phase(const struct contest *contest, time_t now)
{
    if (now >= contest->closes)
        return CONTEST_CLOSED;
    return now >= contest->opens ? CONTEST_OPEN : CONTEST_TO_COME;
}

struct contest contest_of_month(int date)
{
    int first = date - date_day(date) + 1;
    struct contest contest = {.opens = (time_t)date_day_number(first) * SECONDS_IN_A_DAY,
                              .closes = (time_t)date_day_number(date_add_months(first, 1)) *
                                        SECONDS_IN_A_DAY,
                              .first_day = first};
    text_format(contest.id, sizeof contest.id, "%04d-%02d", date_year(date), date_month(date));
    return contest;
}

struct path contest_path(const struct host *host, const struct contest *contest, const char *name)
{
    return host_path(host, "contests/%s/%s", contest->id, name);
}

bool contests_add(struct contests *contests, struct contest contest)
{
    struct contest *items = array_reserve(contests->items, &contests->capacity,
                                          (size_t)contests->count + 1, sizeof contest);
    if (!items) {
        errno = ENOMEM;
        return false;
    }
    contests->items = items;
    items[contests->count++] = contest;
    return true;
}

static bool parse_contest(struct contest *contest, char *line)
{
    double number = 0;
    if (!field_take_number(&line, 1, HIGHEST_NUMBER, &number) ||
        !field_take_time(&line, &contest->opens) || !field_take_time(&line, &contest->closes))
        return false;
    text_format(contest->id, sizeof contest->id, "%d", (int)number);
    return contest->opens <= contest->closes &&
           field_copy_rest(line, contest->pack, sizeof contest->pack);
}

bool contests_read(struct contests *contests, const struct host *host)
{
    struct buffer text = {0};
    bool good = file_read(host_path(host, LIST_FILE).text, &text) || errno == ENOENT;
    for (char *rest = text.bytes, *line; good && (line = line_take(&rest));) {
        struct contest contest = {""};
        good = !parse_contest(&contest, line) || contests_add(contests, contest);
    }
    buffer_free(&text);
    return good;
}

/* A pass over the folders of the contests, for those of past months. */
struct month_scan {
    struct contests *contests;
    int before; /* the first day of the present month */
    bool failed;
};

static void add_if_past_month(const struct path *folder, void *context)
{
    struct month_scan *scan = context;
    char first_day[sizeof(struct date_text)];
    if (strlen(path_name(folder)) != strlen("2026-12"))
        return;
    text_format(first_day, sizeof first_day, "%s-01", path_name(folder));
    int date = date_read(first_day);
    if (date && date < scan->before)
        scan->failed |= !contests_add(scan->contests, contest_of_month(date));
}

static int by_closing_time(const void *first, const void *second)
{
    const struct contest *a = first;
    const struct contest *b = second;
    if (a->closes != b->closes)
        return a->closes > b->closes ? -1 : 1;
    return text_compare_naturally(b->id, a->id);
}

/* Reverses the contests that are not closed, which are at the front of a sorted list. */
static void put_next_to_close_first(struct contests *contests, time_t now)
{
    int count = 0;
    while (count < contests->count && contest_phase(&contests->items[count], now) != CONTEST_CLOSED)
        count++;
    for (int low = 0, high = count - 1; low < high; low++, high--) {
        struct contest swapped = contests->items[low];
        contests->items[low] = contests->items[high];
        contests->items[high] = swapped;
    }
}

bool contests_read_with_months(struct contests *contests, const struct host *host, int today,
                               time_t now)
{
    struct contest month = contest_of_month(today);
    struct month_scan scan = {contests, month.first_day};
    struct path folder = host_path(host, "contests");
    if (!contests_read(contests, host) || !contests_add(contests, month) ||
        !folder_each(&folder, add_if_past_month, &scan) || scan.failed)
        return false;
    qsort(contests->items, (size_t)contests->count, sizeof month, by_closing_time);
    put_next_to_close_first(contests, now);
    return true;
}

int contests_lock(struct contests *contests, const struct host *host)
{
    struct path list = host_path(host, LIST_FILE);
    int lock = folder_lock(&list, NULL);
    if (lock < 0 || contests_read(contests, host))
        return lock;
    folder_unlock(lock);
    return -1;
}

bool contests_write(const struct contests *contests, const struct host *host)
{
    struct path list = host_path(host, LIST_FILE);
    struct buffer text = {0};
    for (int i = 0; i < contests->count; i++) {
        const struct contest *contest = &contests->items[i];
        buffer_format(&text, "%s %lld %lld %s\n", contest->id, (long long)contest->opens,
                      (long long)contest->closes, contest->pack);
    }
    bool written = file_replace(&list, &text);
    buffer_free(&text);
    return written;
}

void contests_free(struct contests *contests)
{
    int reason = errno;
    free(contests->items);
    *contests = (struct contests){0};
    errno = reason;
}
