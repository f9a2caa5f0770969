/*
 * A match: one level being played, through all its attempts. To a session (the game's state, with
 * the inputs that led to it) it adds phases, pausing, restarts, the keys held, and a mode.
 *
 * A match uses no screen, file or clock. It only says when a card, which is a pop-up box over the
 * level, should be shown. Its owner passes it strokes (key events) and ticks (the steps of a
 * real-time game), and an observer is notified of what they cause.
 *
 * In a real-time game, a key that arrives late can still change the last few ticks. A tick that no
 * key can change any more is called settled; see match/timeline.h. In a board game, every move is
 * settled at once.
 *
 * The notes count the pauses that the player causes, since stopping the clock at will gives time to
 * think. A pause is counted by the first tick after it. So it counts once, even if the player opens
 * the help, quits and continues the save before going on.
 */
#ifndef MATCH_MATCH_H
#define MATCH_MATCH_H

#include "input/controls.h"
#include "match/mode.h"
#include "match/restarts.h"
#include "match/timeline.h"

/* The stages of an attempt. They are in order, and are compared with < and >. */
enum phase {
    PHASE_TITLE,   /* the title card is shown, and the game waits for the first key */
    PHASE_READY,   /* the game waits for the first key without a card, as after a restart */
    PHASE_RUNNING, /* the level is being played, or is paused */
    PHASE_ENDING,  /* a real-time game is won or lost, and its last moment stays in view */
    PHASE_ENDED,   /* the attempt is won or lost, and its result can be shown */
};

/* Why a game is paused. */
enum pause_cause {
    PAUSED_BY_PLAYER, /* by anything that the player can do at will, such as shrinking the window */
    PAUSED_BY_TROUBLE, /* by a stalled link, a busy machine or a lack of memory */
};

/* What a match can report to its observer. */
enum match_event_kind {
    MATCH_APPLIED,          /* an input was passed to the rules, which may have refused it */
    MATCH_AMENDED,          /* a late key changed past ticks, and so where the player is */
    MATCH_WON,              /* the level has just been won */
    MATCH_ENDED,            /* PHASE_ENDING is over */
    MATCH_HINTED,           /* the attempt was marked as assisted by a hint */
    MATCH_RESTARTING,       /* the session is about to be replaced by a fresh one */
    MATCH_RESTARTED,        /* the session has been replaced by a fresh one */
    MATCH_RESTART_UNDONE,   /* the session has been replaced by the one before a restart */
    MATCH_RESTART_REDONE,   /* the session has been replaced by the one after a restart */
    MATCH_ALREADY_AT_START, /* a restart did nothing, as there was no move to take back */
    MATCH_NOTHING_TO_REDO,  /* a redo did nothing */
    MATCH_LIFE_SPENT,       /* a second chance has cost a life (match/second_chance.h) */
    MATCH_NO_LIFE_TO_SPEND, /* a second chance was refused */
    MATCH_OUT_OF_MEMORY,    /* a restart failed */
};

/* One report to the observer. */
struct match_event {
    enum match_event_kind kind;
    input_bits input;       /* for MATCH_APPLIED: the input */
    struct outcome outcome; /* for MATCH_APPLIED: what the input caused */
    /* For MATCH_AMENDED: the player's old position minus the new one. */
    struct vector correction_offset;
};

/* A level being played. It points into itself: see match_fix_pointers. */
struct match {
    const struct mode *mode;
    struct level *level; /* a shared reference, which match_close releases */
    struct level_id id;
    struct session session;   /* the current attempt */
    struct timeline timeline; /* the latest ticks; used only by a real-time game */
    struct controls controls; /* the keys held, and the pointer */
    /* The metadata that is stored beside the inputs, such as the lives left and the hints used. */
    struct notes notes;
    struct undone_restart *undone_restarts; /* the restarts that can be redone; owned */
    enum phase phase;
    int ending_ticks; /* how many ticks of PHASE_ENDING are left */
    bool paused;
    bool awaiting_move; /* the pause shows no card, and any move ends it */
    /* Why the game paused by itself. It may be NULL, as when the player paused it. */
    const char *pause_reason;
    bool has_uncounted_pause;    /* the player has stopped the clock, and no tick has run since */
    bool hints_last;             /* see match_make_hints_last */
    unsigned lasting_assistance; /* the flags of enum assistance with which every attempt begins */
    bool wants_next;             /* the owner should replace this match with the mode's `next` */

    /* The owner sets these members, after match_open. */
    int unseen_ticks; /* how many ticks the player has yet to see; set before each key and tick */
    int slowed;       /* by how many percent the game is slowed; the notes keep the largest value */
    void (*observer)(void *context, const struct match_event *event); /* may be NULL */
    void *context;                                                    /* passed to `observer` */
};

/*
 * Begins the match of a request whose `replay` has a level. Takes the request's session and notes;
 * if it has no session, runs the replay's inputs. The caller must still free the request. A
 * real-time game that already has inputs begins paused by the player, and `awaiting_move`. Returns
 * false, with no match to close, if memory runs out or `progress` is cancelled.
 */
bool match_open(struct match *match, struct match_request *request, struct progress *progress);

/* Repairs the match's pointers into itself. Call it after copying a match to another address. */
void match_fix_pointers(struct match *match);

/* Frees what the match owns, and zeroes it. */
void match_close(struct match *match);

/* Returns the attempt's status. A loss that is not yet settled counts as STATUS_PLAYING. */
static inline enum status match_status(const struct match *match)
{
    bool pending = match->level->game->real_time && timeline_loss_is_pending(&match->timeline);
    return pending ? STATUS_PLAYING : match->session.state->status;
}

/* Returns the state to draw: the latest, except that a loss is not shown until it is settled. */
const struct state *match_shown_state(const struct match *match);

/* Returns the state after the last settled input. */
const struct state *match_settled_state(const struct match *match);

/* Returns how many of the session's inputs are settled. Only those may be stored. */
long match_settled_length(const struct match *match);

/*
 * Sets the key scheme from the player's `choice`, and from whether the terminal reports `releases`
 * of keys. Call it before passing any stroke.
 */
void match_configure(struct match *match, enum scheme choice, bool releases);

/*
 * Applies a key event to a real-time game, at the tick that the player saw. `action` is what the
 * key is bound to, and an ACTION_VIEW stands for any key that is no input. A press of another ends
 * a pause that is `awaiting_move`; during any other pause the key is ignored. A key that counts as
 * a move starts a game that waits for its first key. After a win or a settled loss, only the rewind
 * key can act.
 */
void match_apply_stroke(struct match *match, const struct action *action,
                        const struct stroke *stroke);

/* Applies a report that Shift alone has gone down or up to a real-time game that is running. */
void match_apply_shift(struct match *match, bool is_down);

/*
 * Applies what the pointer asks for to a real-time game, unless the game is paused or has ended.
 * Starts a game that waits for its first key.
 */
void match_apply_pointer(struct match *match, const struct pointer_request *pointer);

/* Returns true if the game is a real-time one that is running or ending, and is not paused. */
bool match_wants_ticks(const struct match *match);

/*
 * Advances a real-time game by one tick. Pauses the game if no more inputs can be recorded. When
 * PHASE_ENDING is over, a lost game with `arcade_lives` rewinds or restarts by itself. Does nothing
 * unless match_wants_ticks is true.
 */
void match_tick(struct match *match);

/*
 * Applies one input to a board game, or pauses the game if no more inputs can be recorded. Does
 * nothing if the game is won or lost.
 */
void match_move(struct match *match, input_bits input);

/* Undoes a board game's last move or, if there is none, the restart that began this attempt. */
void match_undo(struct match *match);

/*
 * Redoes the move or restart of a board game that was last undone. No move is redone while the game
 * is won or lost.
 */
void match_redo(struct match *match);

/* Returns whether the player can pay for a hint. If not, notifies the observer of the refusal. */
bool match_allows_hint(struct match *match);

/* Puts a board game in PHASE_RUNNING, even after a loss, so that no card will cover a hint. */
void match_prepare_for_hint(struct match *match);

/*
 * Makes a hint mark every later attempt of this match, and not only its own. `was_hinted` says that
 * the player had one before this match, which marks the current attempt too.
 */
void match_make_hints_last(struct match *match, bool was_hinted);

/* Marks the attempt as assisted by a hint, charges for that, and notifies the observer. */
void match_mark_hinted(struct match *match);

/* Moves from PHASE_TITLE or PHASE_READY to PHASE_RUNNING. Does nothing in any other phase. */
void match_start(struct match *match);

/* Removes the title card, if it is shown. The clock of a real-time game then awaits a move. */
void match_lift_title(struct match *match);

/* Removes the title card or the pause card of a real-time game, whose clock then awaits a move. */
void match_get_ready(struct match *match);

/*
 * Settles a real-time game when no more keys can come, as before the program ends. Unlike
 * match_pause, it keeps the ticks that the player has not seen, unless a loss is still unsettled.
 */
void match_settle_for_save(struct match *match);

/*
 * Rolls the game back to the frame that the player saw, settles it there, releases all keys, and
 * pauses. A pause of a running clock counts in the notes
 * if its `cause` is PAUSED_BY_PLAYER. `reason` is a translated sentence, which is not copied, or
 * NULL if no reason is to be shown.
 */
void match_pause(struct match *match, enum pause_cause cause, const char *reason);

/* Ends any pause, and releases all keys. */
void match_resume(struct match *match);

/*
 * Begins a new attempt; in a board game, match_undo can bring the old one back. If a run has no
 * life left, or the restart costs its last, sets `wants_next` instead. Otherwise the observer is
 * notified of the outcome, which may be MATCH_ALREADY_AT_START or MATCH_OUT_OF_MEMORY with no new
 * attempt.
 */
void match_restart(struct match *match);

/* Returns true if the player may go on to the next match: after a win, or in some modes a loss. */
bool match_may_move_on(const struct match *match);

/*
 * Returns true if the player may now switch to another level of the pack (the series that this
 * level is in). That is possible only in PHASE_TITLE, and only in some modes.
 */
bool match_may_choose_level(const struct match *match);

/* Returns true if the mode has a match to follow this one. */
bool match_has_next(const struct match *match);

/*
 * Returns true if the attempt is won or lost, and is part of a run that can continue. A run is a
 * series of levels that count as one game, as in the arcade mode. This does not check that another
 * level follows; match_has_next does.
 */
bool match_run_goes_on(const struct match *match);

/* Returns true if the game has a checkpoint to go back to, and a run has a life left. */
bool match_can_rewind(const struct match *match);

/*
 * Returns true if nothing is left to continue: the level is won and is not followed by another of
 * the same run; or it is lost with no undo, no checkpoint and no run that can continue; or there is
 * no life left with which to go back.
 */
bool match_is_over(const struct match *match);

#endif
