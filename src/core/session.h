/*
 * A session: the state of a game in progress, with the play (the list of inputs) that led to it.
 *
 * Live play, replays and tests all reach the rules through session_apply, which applies an input
 * and also appends it to the play. So running the play again always gives the same state.
 *
 * Undo does not keep copies of states. Each move of a board game returns four bytes of undo data,
 * from which the game can reverse it, so five million moves cost 20 MB whatever the board's size.
 * An undo is an input like any other, and is appended to the play.
 */
#ifndef CORE_SESSION_H
#define CORE_SESSION_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

/* A session remembers the events of this many inputs, counting only inputs that had any. */
enum { SESSION_KEPT_EVENTS = 12 };

/* The events that one input caused. */
struct dated_events {
    long step;       /* the input's number in the play, from 1 */
    unsigned events; /* as in struct outcome */
};

/* A game in progress. */
struct session {
    const struct level *level; /* borrowed; it must outlive the session */
    struct state *state;       /* owned */
    struct play play;          /* every input so far */
    /* The undo data of `moves` moves, oldest first, and then that of `undone` more. Owned. */
    uint32_t *undo_stack;
    size_t moves;  /* how many moves can be undone */
    size_t undone; /* how many moves can be redone */
    size_t undo_capacity;
    struct dated_events latest[SESSION_KEPT_EVENTS]; /* the newest first; zeroed where unused */
};

/*
 * Starts a session at the level's start. Returns false, with nothing to free, if memory runs out.
 */
bool session_start(struct session *session, const struct level *level);

/*
 * Checks that a level leaves something to do. Returns false and sets `error` if it is won at its
 * start, as only a board of Last One can be, or if memory runs out.
 */
bool session_check_start(const struct level *level, struct error *error);

/* Makes an independent copy. Returns false, with nothing to free, if memory runs out. */
bool session_copy(struct session *copy, const struct session *session);

/* Frees what the session owns, and zeroes it. */
void session_free(struct session *session);

/*
 * Applies one input, appends it to the play, and stores what it did in `*outcome`. An illegal move
 * is neither applied nor appended, but is no failure. Returns false, with nothing changed, if the
 * play is at PLAY_MAX_INPUTS or memory runs out.
 */
bool session_apply(struct session *session, input_bits input, struct outcome *outcome);

/*
 * Applies every input of `play`, skipping illegal moves. Returns false, keeping the inputs applied
 * so far, if session_apply fails or the work is cancelled.
 */
bool session_replay(struct session *session, const struct play *play, struct progress *progress);

/*
 * Cuts the play to `length` inputs and copies in `state`, which the caller saved at that point.
 * Afterwards there is nothing to undo or redo.
 */
void session_go_back(struct session *session, long length, const struct state *state);

/* Stores the inputs that would redo the latest undone move. Returns their count, or 0 if none. */
size_t session_redo_inputs(const struct session *session, input_bits inputs[REDO_MAX_INPUTS]);

/* Adds the members that describe the state to an open JSON object. */
void session_report_state(const struct session *session, struct buffer *json);

/*
 * Appends the state to `json` as an object on one line. `with_events` adds the latest input and the
 * events that it caused.
 */
void session_report(const struct session *session, bool with_events, struct buffer *json);

#endif
