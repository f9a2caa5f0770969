/* A play that can be wound to any point, forward or back. */
#ifndef CORE_SEEKABLE_REPLAY_H
#define CORE_SEEKABLE_REPLAY_H

#include "core/replay.h"
#include "core/session.h"

enum { TAPE_MAX_STOPS = 64 };

struct tape {
    struct replay replay;
    struct session session; /* its log is the part played so far */
    struct play_cursor cursor;
    /* Copies of the state at every `stop_interval` inputs, so that going back is never long. */
    struct {
        struct state *state;
        struct play_cursor cursor;
    } stops[TAPE_MAX_STOPS];
    long stop_interval;
};

/* These return false if memory runs out, or if cancelled. Call tape_free even then. */
bool tape_start(struct tape *tape, const struct replay *replay); /* on a copy of it */
bool tape_copy(struct tape *copy, const struct tape *tape);
bool tape_seek(struct tape *tape, long position, struct progress *progress);
/* For a longer play that starts with the tape's. */
bool tape_extend(struct tape *tape, const struct play *longer);
/* Must not be called at the end. */
bool tape_step(struct tape *tape, input_bits *input, struct outcome *outcome);

void tape_free(struct tape *tape);

static inline long tape_position(const struct tape *tape)
{
    return tape->session.play.length;
}

static inline bool tape_at_end(const struct tape *tape)
{
    return tape_position(tape) == tape->replay.play.length;
}

#endif
