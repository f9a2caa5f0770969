/*
 * Measures for how long a racer's real-time game has stood still since the start of a heat, which
 * is one level of a race. The race adds that to the game's own clock, so stopping gains nothing.
 *
 * The start and a loss come from the host. The racer learns of them late, and the answer arrives
 * late, so the delay of the connection is taken off a stop that begins with one of those.
 *
 * A record is of one attempt, and is compared with wins outside races, where the wait before the
 * first move or after a loss is free. So it counts only the pauses, which are the other stops.
 */
#ifndef HOST_LIVE_STOPPED_TIME_H
#define HOST_LIVE_STOPPED_TIME_H

#include "host/live/feed.h"

/* How a stop began: with the start or a loss, before the first move of an attempt, or in play. */
enum stop_kind { STOP_BY_HOST, STOP_BEFORE_MOVING, STOP_PAUSE };

/* The stops of one racer's game in one heat. */
struct stopped_time {
    bool is_stopped;          /* the game stood still at the latest update */
    milliseconds update_time; /* of the latest update */
    enum stop_kind kind;      /* of the latest stop */
    milliseconds length;      /* of the latest stop so far */
    milliseconds excused;     /* the part of `length` that is put down to the connection */
    milliseconds earlier;     /* what the stops before the latest one count for */
    milliseconds pauses;      /* the time that the latest attempt has spent in pauses */
};

/* Returns the measurement for a heat that starts at `start`, with a game that has yet to run. */
struct stopped_time stopped_time_from(milliseconds start);

/*
 * Brings the measurement up to `now`. Call it at each tick, and whenever `attempt` may have stopped
 * or gone on. `lag` is the delay of the racer's connection, there and back.
 */
void stopped_time_update(struct stopped_time *time, const struct attempt *attempt, milliseconds lag,
                         milliseconds now);

/* Returns the total of all stops at the latest update, in whole ticks. */
long stopped_time_ticks(const struct stopped_time *time);

/* Returns the total of the latest attempt's pauses at the latest update, in whole ticks. */
int stopped_time_pause_ticks(const struct stopped_time *time);

#endif
