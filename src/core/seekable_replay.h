/*
 * Plays back a replay (a level with a list of inputs), and can seek to any position in it. A
 * position here is the number of inputs that have been applied.
 *
 * Rules only run forward, so a snapshot of the state is saved at regular intervals. Seeking back
 * restores the last snapshot before the target, and applies the inputs from there. A game with undo
 * has only the snapshot of its start, because a state does not hold the moves that can be undone.
 */
#ifndef CORE_SEEKABLE_REPLAY_H
#define CORE_SEEKABLE_REPLAY_H

#include "core/replay.h"
#include "core/session.h"

/* The most snapshots that are kept. A longer play has them further apart. */
enum { SEEKABLE_MAX_SNAPSHOTS = 64 };

/* A replay, with a position in it. */
struct seekable_replay {
    struct replay replay;      /* owned */
    struct session session;    /* the state at the position, and the inputs before it */
    struct play_cursor cursor; /* the position, in the replay's play */
    /* Snapshot i is of the position i * `snapshot_interval`. */
    struct {
        struct state *state; /* owned; NULL until playback has reached that position */
        struct play_cursor cursor;
    } snapshots[SEEKABLE_MAX_SNAPSHOTS];
    long snapshot_interval; /* in inputs */
};

/*
 * Starts at position 0 of a copy of `replay`. Returns false if memory runs out. Call seekable_free
 * afterwards, even on failure.
 */
bool seekable_start(struct seekable_replay *seekable, const struct replay *replay);

/*
 * Makes an independent copy, at the same position. Returns false if memory runs out. Call
 * seekable_free on the copy afterwards, even on failure.
 */
bool seekable_copy(struct seekable_replay *copy, const struct seekable_replay *seekable);

/*
 * Moves to the state after `position` inputs, clamped to the play's length. Returns false, having
 * stopped short, if memory runs out or the work is cancelled.
 */
bool seekable_seek(struct seekable_replay *seekable, long position, struct progress *progress);

/*
 * Extends the replay's play until it equals `longer`, which must start with the same inputs. The
 * position stays. Returns false if memory runs out.
 */
bool seekable_extend(struct seekable_replay *seekable, const struct play *longer);

/*
 * Applies the next input, and stores it and its outcome. Returns false if memory runs out, which
 * may happen after the input has been applied. At the end of the play it does nothing and returns
 * false.
 */
bool seekable_step(struct seekable_replay *seekable, input_bits *input, struct outcome *outcome);

/* Frees everything that `seekable` owns, and zeroes it. */
void seekable_free(struct seekable_replay *seekable);

/* Returns the position: how many inputs have been applied. */
static inline long seekable_position(const struct seekable_replay *seekable)
{
    return seekable->session.play.length;
}

/* Returns whether every input of the play has been applied. */
static inline bool seekable_at_end(const struct seekable_replay *seekable)
{
    return seekable_position(seekable) == seekable->replay.play.length;
}

#endif
