/*
 * A contest is a list of levels and a span of time. Only wins within that time count for its table.
 * The keeper sets one up on a pack, and each month's daily levels are one without being set up.
 * Nothing has to happen when a contest opens or closes: whoever looks compares its times with the
 * clock.
 *
 *   contest_levels.h  which levels a contest has
 *   schedule.h        the keeper's changes
 *   withheld.h        whose moves must stay unseen meanwhile
 *   wins.h            each player's best wins
 *   table.h           the players in the order of their points; winners.h keeps the first of them
 *
 * The file contests/list has "NUMBER OPENS CLOSES PACK" for each of the keeper's contests. All else
 * about a contest is in the folder contests/ID.
 */
#ifndef HOST_CONTESTS_CONTEST_H
#define HOST_CONTESTS_CONTEST_H

#include <time.h>

#include "host/host.h"

/* The sizes of a contest's id and of its pack's name, with the terminating null byte. */
enum { CONTEST_ID_SIZE = 16, CONTEST_PACK_SIZE = 256 };

/* One contest. It owns nothing. */
struct contest {
    char id[CONTEST_ID_SIZE];     /* a number from 1, or a month such as "2026-12" */
    time_t opens, closes;         /* a win counts from `opens` until just before `closes` */
    int first_day;                /* the date on which a month's contest opens; otherwise 0 */
    char pack[CONTEST_PACK_SIZE]; /* the name of the pack; "" for a month */
};

/* Where a contest stands at some time. */
enum contest_phase { CONTEST_TO_COME, CONTEST_OPEN, CONTEST_CLOSED };

/* Returns where a contest stands at `now`. */
enum contest_phase contest_phase(const struct contest *contest, time_t now);

/* Returns the contest of the daily levels in the month of `date`. */
struct contest contest_of_month(int date);

/* Returns the path of the file `name` in a contest's folder. */
struct path contest_path(const struct host *host, const struct contest *contest, const char *name);

/* A growing list of contests. A zeroed list is empty. */
struct contests {
    struct contest *items;
    int count;
    size_t capacity;
};

/* Appends a contest. Returns false, with errno set, if memory runs out. */
bool contests_add(struct contests *contests, struct contest contest);

/*
 * Appends the keeper's contests, in the order in which they were set up, and leaves out damaged
 * lines. It reads one small file. Returns false, with errno set, on failure.
 */
bool contests_read(struct contests *contests, const struct host *host);

/*
 * Fills an empty list with the keeper's contests, the month of `today`, and each earlier month in
 * which somebody won. Those that are not closed come first, the next to close at the top, and then
 * the others, the latest first. Returns false, with errno set, on failure.
 */
bool contests_read_with_months(struct contests *contests, const struct host *host, int today,
                               time_t now);

/*
 * Takes the lock for contests_write and contest_levels_write, and then calls contests_read. Returns
 * a lock for folder_unlock, or -1 with errno set. Call contests_free in any case.
 */
int contests_lock(struct contests *contests, const struct host *host);

/* Replaces the list of the keeper's contests. Returns false, with errno set, on failure. */
bool contests_write(const struct contests *contests, const struct host *host);

/* Frees the items, leaves the list empty, and preserves errno. */
void contests_free(struct contests *contests);

#endif
