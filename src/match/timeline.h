/*
 * Lag compensation for a real-time game: a key counts at the frame that the player saw when
 * pressing it, although the game has run some ticks (steps of the rules) since.
 *
 * The timeline keeps the state and the controls of the latest ticks. For a key it rolls back to the
 * frame seen, applies the key to the controls of that time, and runs the ticks since then again. It
 * does so through the session, which is the state with the log of inputs that led to it, so the log
 * stays true. The view eases the resulting change of position over a few frames (the scene's
 * `correction_offset`).
 *
 * A tick is settled once no key can still change it. Only settled ticks are stored, and harm to the
 * player is announced only once it is settled. After a loss the session stands still, but time goes
 * on, until the loss is settled or a late key undoes it.
 *
 * In the functions here, `unseen` is the number of the latest ticks that the player has not seen
 * yet (input/lag.h).
 */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "core/session.h"
#include "input/controls.h"
#include "input/lag.h"

/* A jump this many ticks after leaving the ground still counts, as if made from the edge. */
enum { LATE_JUMP_TICKS = 3 };

/* How many of the latest ticks are kept. */
enum { TIMELINE_TICKS = LONGEST_LAG_TICKS + LATE_JUMP_TICKS + 1 };

/*
 * A function that is told the input and the outcome of ticks. It gets each game event at most once.
 * "Harm" means the game's `harm_events`, and every event of a losing tick. It is called:
 *
 * - when a tick first runs, with all but the harm, unless the tick loses the game;
 * - when a tick is run again, with the events that are new;
 * - when a tick is settled, with its harm and the latest tick's input. Harm before the losing tick
 *   is skipped if the session has been lost meanwhile.
 */
typedef void timeline_listener(void *context, input_bits input, struct outcome outcome);

/* What is kept of one tick, besides the state before it. */
struct tick_record {
    struct controls controls; /* the keys and the pointer before the tick, which give `input` */
    input_bits input;
    unsigned announced;      /* the bits of `outcome.events` that the listener has been given */
    struct outcome deferred; /* its events of harm, which wait until the tick is settled */
};

/* The latest ticks of one session. Ticks are numbered from the start of the session. */
struct timeline {
    /* The caller sets these members before timeline_open, and owns what they point to. */
    struct session *session;
    struct controls *controls;
    timeline_listener *listener;
    void *context; /* passed to `listener` */

    struct tick_record records[TIMELINE_TICKS]; /* a ring buffer, indexed by tick */
    unsigned char *states; /* the state before each record; then two scratch states */
    size_t stride;         /* bytes from one of `states` to the next */
    long settled;          /* how many ticks are settled */
    long last_key_tick;    /* of the latest key; only a late jump is applied before this tick */
    long present; /* the current tick: the session's length, plus any ticks since its loss */
};

/* Allocates room for the states, and resets the timeline. Returns false if memory runs out. */
bool timeline_open(struct timeline *timeline);

/* Frees what timeline_open allocated. */
void timeline_close(struct timeline *timeline);

/* Starts anew from the session as it is, with all of its ticks settled. */
void timeline_reset(struct timeline *timeline);

/*
 * Advances by one tick, with the input that the controls give, and settles what no key can reach
 * any more. Returns false if the session's log cannot grow.
 */
bool timeline_tick(struct timeline *timeline, int unseen);

/*
 * Runs one tick with `input`, bypassing the controls, and settles every tick. That is how the
 * player goes back to a checkpoint. Returns false if the session's log cannot grow.
 */
bool timeline_apply(struct timeline *timeline, input_bits input);

/*
 * Returns the controls as they were at the frame that the player saw, but never from before a
 * settled tick or an earlier key. To apply a key, change a copy of them and pass it to
 * timeline_amend.
 */
const struct controls *timeline_seen_controls(const struct timeline *timeline, int unseen);

/*
 * Rolls back to the frame that the player saw, puts `controls` in force there, and runs the later
 * ticks again. `jumps` says that the change starts a jump, which may reach LATE_JUMP_TICKS further
 * back. Returns false if the session's log cannot grow.
 */
bool timeline_amend(struct timeline *timeline, const struct controls *controls, int unseen,
                    bool jumps);

/* Undoes the unsettled ticks that the player has not seen, and settles the rest, as for a pause. */
void timeline_settle(struct timeline *timeline, int unseen);

/* Returns true if the session has been lost, but a late key may still undo that. */
bool timeline_loss_is_pending(const struct timeline *timeline);

/* Returns the state to draw: the session's or, while a loss is pending, the one just before it. */
const struct state *timeline_shown_state(const struct timeline *timeline);

/* Returns the state after the last settled tick. */
const struct state *timeline_settled_state(const struct timeline *timeline);

#endif
