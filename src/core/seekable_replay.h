/* A play that can be wound to any point, forward or back. */
#ifndef CORE_SEEKABLE_REPLAY_H
#define CORE_SEEKABLE_REPLAY_H

#include "core/replay.h"
#include "core/session.h"

enum { SEEKABLE_MAX_STOPS = 64 };

struct seekable_replay {
    struct replay replay;
    struct session session; /* its log is the part played so far */
    struct play_cursor cursor;
    /* Copies of the state at every `stop_interval` inputs, so that going back is never long. */
    struct {
        struct state *state;
        struct play_cursor cursor;
    } stops[SEEKABLE_MAX_STOPS];
    long stop_interval;
};

/* These return false if memory runs out, or if cancelled. Call seekable_free even then. */
bool seekable_start(struct seekable_replay *seekable,
                    const struct replay *replay); /* on a copy of it */
bool seekable_copy(struct seekable_replay *copy, const struct seekable_replay *seekable);
bool seekable_seek(struct seekable_replay *seekable, long position, struct progress *progress);
/* For a longer play that starts with the tape's. */
bool seekable_extend(struct seekable_replay *seekable, const struct play *longer);
/* Must not be called at the end. */
bool seekable_step(struct seekable_replay *seekable, input_bits *input, struct outcome *outcome);

void seekable_free(struct seekable_replay *seekable);

static inline long seekable_position(const struct seekable_replay *seekable)
{
    return seekable->session.play.length;
}

static inline bool seekable_at_end(const struct seekable_replay *seekable)
{
    return seekable_position(seekable) == seekable->replay.play.length;
}

#endif
