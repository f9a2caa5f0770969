/*
 * One racer's progress in a heat, which is one level of a race. Every process in the race computes
 * this for itself, by running the inputs in the racer's feed (host/live/feed.h) through the rules.
 *
 * Racers are compared at the same moment of their own games, whenever their inputs arrive. In a
 * real-time game a moment is a tick, and the count goes on through restarts, rewinds and stops. In
 * a board game it is a move. Those who have not won are ordered by the game's `remaining` function.
 */
#ifndef HOST_RACE_RACER_REPLAY_H
#define HOST_RACE_RACER_REPLAY_H

#include <limits.h>

#include "host/live/feed.h"
#include "host/race/race_state.h"
#include "match/track.h"

/* A moment later than any other, which gives each racer's latest progress. */
#define LAST_MOMENT LONG_MAX

/* The replay of one racer's feed. Set the first four members, and zero the rest. */
struct racer_replay {
    struct racer racer;
    struct path feed;     /* the file of the racer's inputs */
    uint64_t fingerprint; /* the hash of the heat's level; attempts at other levels are ignored */
    milliseconds active_time; /* when the racer last moved by a key; at first, the heat's start */
    bool has_left;            /* the racer has left the race; the owner of this struct sets it */

    struct feed_reader reader; /* reads `feed` */
    unsigned attempt;          /* the reader's count of attempts when `session` was started */
    struct session session;    /* without a state unless a valid attempt is being replayed */
    struct play_cursor cursor; /* at the reader's next input that `session` lacks */
    double rewound_seconds; /* the seconds that this attempt's rewinds took off the game's clock */
    struct track track;     /* where the racer was at each moment */

    milliseconds pause_time;    /* when the feed was last seen to become FEED_PAUSED */
    double progress;            /* the fraction of the level that was done at `progress_time` */
    milliseconds progress_time; /* when the racer was last seen to get a tenth further; or 0 */

    bool has_won;
    double score;          /* the winning score, with earlier attempts, rewinds and stops added */
    milliseconds win_time; /* when the racer won; NEVER for a ghost (a stored win being replayed) */
};

/*
 * Replays what is new in the feed, but at most 2000 steps so that the screen keeps up, and nothing
 * after a win. Returns whether there was anything.
 */
bool racer_replay_read(struct racer_replay *replay, const struct host *host, milliseconds now);

/* Returns whether racer_replay_read has left inputs for its next call. */
bool racer_replay_is_behind(const struct racer_replay *replay);

/* Frees what the replay holds, and zeroes it. */
void racer_replay_free(struct racer_replay *replay);

/* Returns whether the racer is still playing: they have not won, given up or left. */
bool racer_replay_is_running(const struct racer_replay *replay);

/* Returns the moment that a session has reached. `extra_race_ticks` is as in struct attempt. */
long race_moment(const struct session *session, long extra_race_ticks);

/*
 * Returns where the racer was at `moment`, or their latest point if they have not come so far.
 * Returns NULL if they have not begun, or if that is their latest point and they have won, given up
 * or left. In a board game `moment` applies only to ghosts; a live racer is always at their latest
 * point.
 */
const struct track_point *racer_replay_point(const struct racer_replay *replay, long moment);

/* Fills `placings` with the order of `count` racers at `moment`, the leader first. */
void racer_replays_rank(const struct racer_replay *replays, int count, long moment,
                        struct placing *placings);

#endif
