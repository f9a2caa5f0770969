/*
 * One level being played, through all its attempts: the phases, pausing, restarts, and the keys
 * held. It needs no screen, file or clock. Whoever runs it gives it strokes and ticks, and an
 * observer hears what comes of them.
 */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "input/controls.h"
#include "match/mode.h"
#include "match/restarts.h"

enum phase {
    PHASE_TITLE, /* waiting for the first key */
    PHASE_READY, /* the same, after a restart */
    PHASE_RUNNING,
    PHASE_ENDING, /* the last moment of a real-time game stays in view */
    PHASE_ENDED,
};

enum match_event_kind {
    MATCH_APPLIED, /* an input, which may have been refused */
    MATCH_WON,
    MATCH_ENDED, /* PHASE_ENDING is over */
    MATCH_HINTED,
    MATCH_RESTARTING, /* the session is about to be replaced by a fresh one */
    /* After these three the match has another session. */
    MATCH_RESTARTED,
    MATCH_RESTART_UNDONE,
    MATCH_RESTART_REDONE,
    /* These tell why nothing happened. */
    MATCH_ALREADY_AT_START,
    MATCH_NOTHING_TO_REDO,
    MATCH_OUT_OF_MEMORY,
};

struct match_event {
    enum match_event_kind kind;
    input_bits input; /* these two with MATCH_APPLIED */
    struct outcome outcome;
};

struct match {
    const struct mode *mode;
    struct level *level;
    struct level_ref ref;
    struct session session;
    struct notes notes;
    struct undone_restart *undone_restarts;
    enum phase phase;
    int ending_ticks;
    bool paused;
    bool just_continued;      /* the pause is the one that a continued game begins with */
    const char *pause_reason; /* NULL if the player asked */
    bool wants_next;          /* the match that its mode orders should now take its place */

    /* These are for whoever runs the match to set. */
    struct controls controls;
    int slowed; /* by how many percent its ticks are, which marks a win */
    void (*observer)(void *context, const struct match_event *event);
    void *context;
};

/*
 * Takes the level and the session from an order whose level is given, and runs its play. False,
 * with nothing to free, if memory runs out or that is cancelled.
 */
bool match_open(struct match *match, struct match_order *order, struct progress *progress);
void match_close(struct match *match);

static inline enum status match_status(const struct match *match)
{
    return match->session.state->status;
}

/* Real-time games. A stroke is for one of the game's actions, other than an ACTION_VIEW. */
void match_steer(struct match *match, const struct action *action, const struct stroke *stroke);
bool match_wants_ticks(const struct match *match);
void match_tick(struct match *match);

/* Board games. Undo and redo also cross restarts. */
void match_move(struct match *match, input_bits input);
void match_undo(struct match *match);
void match_redo(struct match *match);
/* Goes back to PHASE_RUNNING, even from a loss, so that no card covers the answer to come. */
void match_ask_hint(struct match *match);
/* Marks the attempt as assisted. */
void match_take_hint(struct match *match);

/* Leaves PHASE_TITLE or PHASE_READY. */
void match_start(struct match *match);
void match_pause(struct match *match, const char *reason);
void match_resume(struct match *match);
void match_restart(struct match *match);

/* Whether the player may leave this level for the next, and whether there is one. */
bool match_may_move_on(const struct match *match);
bool match_has_next(const struct match *match);

/* Whether this level has ended inside a run that goes on. */
bool match_run_goes_on(const struct match *match);
/* Whether there is nothing left to continue. */
bool match_is_over(const struct match *match);

#endif
