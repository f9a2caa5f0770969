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
#include "match/timeline.h"

enum phase {
    PHASE_TITLE, /* waiting for the first key */
    PHASE_READY, /* the same, after a restart */
    PHASE_RUNNING,
    PHASE_ENDING, /* the last moment of a real-time game stays in view */
    PHASE_ENDED,
};

enum match_event_kind {
    MATCH_APPLIED, /* an input, which may have been refused */
    MATCH_AMENDED, /* a late key has changed ticks that had been run */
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
    struct vector correction_offset; /* with MATCH_AMENDED: from where the player now is, to where
                                        they were */
};

struct match {
    const struct mode *mode;
    struct level *level;
    struct level_id id;
    struct session session;
    struct timeline timeline; /* of a real-time game */
    struct controls controls;
    struct notes notes;
    struct undone_restart *undone_restarts;
    enum phase phase;
    int ending_ticks;
    bool paused;
    bool awaiting_move;       /* the pause has no card, and any move ends it */
    const char *pause_reason; /* NULL if the player asked */
    bool wants_next;          /* the match that its mode orders should now take its place */

    /* These are for whoever runs the match to set. */
    int unseen_ticks; /* that the player has yet to see; set it before each stroke and tick */
    int slowed;       /* by how many percent its ticks are, which marks a win */
    void (*observer)(void *context, const struct match_event *event);
    void *context;
};

/*
 * Takes the level and the session from an order whose level is given, and runs its play. False,
 * with nothing to free, if memory runs out or that is cancelled.
 */
bool match_open(struct match *match, struct match_request *request, struct progress *progress);
/* Call after moving a match to another address. */
void match_moved(struct match *match);
void match_close(struct match *match);

static inline enum status match_status(const struct match *match)
{
    bool pending = match->level->game->real_time && timeline_loss_is_pending(&match->timeline);
    return pending ? STATUS_PLAYING : match->session.state->status;
}

/* What to draw: a loss is not shown until it is settled. The other is as far as no key can change
 * it. */
const struct state *match_shown_state(const struct match *match);
const struct state *match_settled_state(const struct match *match);
/* How many inputs of the log are settled. Only those may be stored. */
long match_settled_length(const struct match *match);

/* Takes up the player's choice of scheme. Call it before any stroke. */
void match_configure(struct match *match, enum scheme choice, bool releases);

/* Real-time games. A stroke is for one of the game's actions, other than an ACTION_VIEW. */
void match_steer(struct match *match, const struct action *action, const struct stroke *stroke);
void match_apply_pointer(struct match *match, const struct pointer_request *aim);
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
/* Takes the title or the pause away from a real-time game, whose clock then waits for a move. */
void match_get_ready(struct match *match);
/* Ends at the frame that the player saw, and settles all up to there. Pausing and restarting do
 * this too. */
void match_settle(struct match *match);
/* The same when no more keys can come, and nobody knows what was seen: only a loss is dropped. */
void match_cut_off(struct match *match);
void match_pause(struct match *match, const char *reason);
void match_resume(struct match *match);
void match_restart(struct match *match);

/* Whether the player may leave this level for the next, and whether there is one. */
bool match_may_move_on(const struct match *match);
bool match_may_choose_level(const struct match *match);
bool match_has_next(const struct match *match);

/* Whether this level has ended inside a run that goes on. */
bool match_run_goes_on(const struct match *match);
/* Whether the game has a checkpoint to go back to, and the mode allows that. */
bool match_can_rewind(const struct match *match);
/* Whether there is nothing left to continue. */
bool match_is_over(const struct match *match);

#endif
