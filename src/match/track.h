/*
 * Where a player was at each moment of a play (a list of inputs), so that they can be drawn as a
 * ghost, a second figure beside another player, and compared with them. A moment is a tick in a
 * real-time game, and a move on a board.
 *
 * The track of a stored play counts moments by the game's own clock, so whatever either player
 * rewinds or undoes drops out. A live race counts its own moments: see host/race/racer_replay.h.
 */
#ifndef MATCH_TRACK_H
#define MATCH_TRACK_H

#include "core/replay.h"
#include "core/session.h"

/* A player at one moment. */
struct track_point {
    struct player_pose pose; /* where and how to draw the player */
    float fraction_done;     /* how much of the level is done, from 0 to 1 */
    int32_t since;           /* the moment from which `fraction_done` has had this value */
};

/* A point for each moment so far. A zeroed track is empty. */
struct track {
    struct track_point *points;
    size_t length, capacity;
    /*
     * What the game's `remaining` function gave at the start. The caller sets it. While this is
     * zero, every `fraction_done` is zero.
     */
    double remaining_at_start;
};

/*
 * Makes the session's state the track's last point, at `moment`. Later points are dropped, and
 * skipped moments get the same point. Returns false, with nothing changed, if memory runs out.
 */
bool track_record(struct track *track, const struct session *session, size_t moment);

/*
 * Replaces the track with that of a whole stored play, which it runs. This zeroes
 * `remaining_at_start`, so every `fraction_done` is zero. Leaves the track empty if memory runs out
 * or `progress` is cancelled.
 */
void track_from_replay(struct track *track, const struct replay *replay, struct progress *progress);

/*
 * Returns the point of a stored play's track at which the game's `score` function gave `score`.
 * Past the end it returns NULL in a real-time game, and the last point on a board. An empty track
 * always gives NULL.
 */
const struct track_point *track_at_score(const struct track *track, const struct game *game,
                                         double score);

/* Frees the points, and leaves the track empty. */
void track_free(struct track *track);

#endif
