/*
 * One racer's heat, as any visit works it out by replaying their feed.
 *
 * Racers are compared at the same moment of their own games, and never by the wall's clock. In real
 * time a moment is a tick, counted on through restarts and rewinds. On a board it is a move.
 */
#ifndef HOST_RACE_RACER_REPLAY_H
#define HOST_RACE_RACER_REPLAY_H

#include <limits.h>

#include "host/live/feed.h"
#include "host/race/race_state.h"

#define LAST_MOMENT LONG_MAX

/* A racer at one moment. */
struct waypoint {
    struct player_pose pose;
    float share;   /* of the level that is done */
    int32_t since; /* the moment from which it has been that */
};

/* Start one as {racer, feed, fingerprint, active_time}. */
struct lane {
    struct racer racer;
    struct path feed;
    uint64_t fingerprint;     /* of the heat's level; an attempt at another counts for nothing */
    milliseconds active_time; /* when its play last grew */
    bool has_left;            /* for its owner to set */

    struct follower follower;
    unsigned attempt; /* of the follower's, that the session replays */
    struct session session;
    struct play_cursor cursor;
    double whole;      /* what the game had remaining at the start */
    double taken_back; /* the seconds that this attempt's rewinds took off the game's clock */
    struct waypoint *track;
    size_t length, capacity;

    bool has_won;
    double score;
    milliseconds finish_time; /* by the wall's clock; NEVER for a ghost */
};

/* Where a racer leaves the time of their finish, before the winning input is in their feed. */
struct path lane_finish_path(const struct lane *lane);

/*
 * Replays what is new, but no more than fits in a frame. Returns whether there was anything. If
 * there is more, the lane is behind.
 */
bool lane_read(struct lane *lane, const struct host *host, milliseconds now);
bool lane_is_behind(const struct lane *lane);
void lane_free(struct lane *lane);

/* Whether its racer may yet win. */
bool lane_is_running(const struct lane *lane);

long lane_moment(const struct session *session, long earlier_ticks);
/* At a moment, or as far as it has come. NULL if it has not begun, or has ended before that. */
const struct waypoint *lane_waypoint(const struct lane *lane, long moment);

/* Gives a placing for each lane, the leader's first. */
void lanes_rank(const struct lane *lanes, int count, long moment, struct placing *placings);

#endif
