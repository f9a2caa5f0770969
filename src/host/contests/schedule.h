/*
 * The keeper's changes to the contests. A pack has at most one contest that is not closed, and a
 * closed contest never changes.
 *
 * A contest's levels are stored before its line in the list, which is what makes it exist. So a
 * change that is cut short is finished by making it again.
 */
#ifndef HOST_CONTESTS_SCHEDULE_H
#define HOST_CONTESTS_SCHEDULE_H

#include "host/contests/contest_levels.h"

/* What the keeper asks for. */
struct contest_request {
    const char *pack;                    /* the pack's name */
    const struct contest_levels *levels; /* the pack's levels as they are now */
    time_t opens;                        /* the present, or a later time */
    time_t seconds;                      /* how long it lasts from `opens`; more than 0 */
};

/*
 * Sets up a contest, and copies it to `contest`. If the pack has one that is not closed at `now`,
 * that one gets the new levels and times instead; once it is open, it keeps its opening time and
 * its wins. Returns false, with `error` set, on failure.
 */
bool contest_schedule(struct contest *contest, const struct host *host,
                      struct contest_request request, time_t now, struct error *error);

/*
 * Closes the contest that is open on the pack called `pack`, or removes one that is still to come,
 * and copies it to `contest`. Returns false, with `error` set, if there is none, or on failure.
 */
bool contest_stop(struct contest *contest, const struct host *host, const char *pack, time_t now,
                  struct error *error);

/*
 * Takes the level `id`, which can no longer be played, out of the contests that are not closed, so
 * that its wins count for nobody. Returns false, with errno set, on failure.
 */
bool contests_drop_level(const struct host *host, const char *id);

#endif
