/*
 * One game in progress. Live play, replays and tests all go through session_apply, which both
 * applies an input and logs it, so the log always leads to the state.
 */
#ifndef CORE_SESSION_H
#define CORE_SESSION_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

enum { SESSION_KEPT_EVENTS = 12 };

struct dated_events {
    long step; /* the length of the play, with the input that brought them */
    unsigned events;
};

struct session {
    const struct level *level; /* borrowed */
    struct state *state;
    struct play play;
    uint32_t *memos; /* of the moves in force, followed by those that were undone */
    size_t moves;
    size_t undone;
    size_t memo_capacity;
    struct dated_events latest[SESSION_KEPT_EVENTS]; /* the newest first; zeroed where unused */
};

/* These two return false if memory runs out; there is then nothing to free. */
bool session_start(struct session *session, const struct level *level);
bool session_copy(struct session *copy, const struct session *session);
void session_free(struct session *session);

/*
 * An illegal move is neither applied nor logged. Returns false, with nothing changed, if the log
 * is at its limit or memory runs out.
 */
bool session_apply(struct session *session, input_bits input, struct outcome *outcome);
/* Applies a whole play. False also if that is cancelled. */
bool session_replay(struct session *session, const struct play *play, struct progress *progress);

/* Returns to the state that the session had after `length` inputs, with nothing to undo. */
void session_go_back(struct session *session, long length, const struct state *state);

/* The inputs that would make the latest undone move again; 0 if there is none. */
size_t session_redo_inputs(const struct session *session, input_bits inputs[REPEAT_MAX_INPUTS]);

/* Adds the state as one line of JSON; perhaps with the latest input, and the events that it
 * brought. */
void session_report(const struct session *session, bool with_events, struct buffer *json);

#endif
