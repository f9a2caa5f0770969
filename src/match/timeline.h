/* The latest ticks of a real-time game, kept so that a key can count at the frame that the player
 * saw.
 *
 * The timeline goes back to that frame, applies the key, and runs the ticks again. It does so
 * through the session, so the log always leads to the state. A tick is settled once no key can
 * still reach it. After a loss the session stands still, but time goes on, until the loss is
 * settled too. */
#ifndef MATCH_TIMELINE_H
#define MATCH_TIMELINE_H

#include "core/session.h"
#include "input/controls.h"
#include "input/lag.h"

/* A jump this many ticks after leaving the ground still counts, from the edge. */
enum { LATE_JUMP_TICKS = 3, TIMELINE_TICKS = LONGEST_LAG_TICKS + LATE_JUMP_TICKS + 1 };

/* Hears of each tick once, and of each event once, however often they are run. */
typedef void timeline_listener(void *context, input_bits input, struct outcome outcome);

struct moment {
    struct controls controls; /* before the tick */
    input_bits input;
    unsigned told;           /* the events that the listener has heard of */
    struct outcome withheld; /* the harm that it has not */
};

struct timeline {
    /* Set these before timeline_open. */
    struct session *session;
    struct controls *controls;
    timeline_listener *listener;
    void *context;

    struct moment moments[TIMELINE_TICKS]; /* by tick, round and round */
    unsigned char *states;                 /* before each of those; then scratch */
    size_t stride;
    long settled; /* ticks */
    long steered; /* the tick of the latest stroke, which no later one may precede */
    long present; /* the session's length, and any ticks since its loss */
};

/* False if memory runs out. */
bool timeline_open(struct timeline *timeline);
void timeline_close(struct timeline *timeline);
/* Starts anew from the session as it is. */
void timeline_reset(struct timeline *timeline);

/* These return false if the log cannot grow. `unseen` is how many ticks the player has yet to see.
 */
bool timeline_tick(struct timeline *timeline, int unseen);
/* Applies one input at once, and settles it. */
bool timeline_apply(struct timeline *timeline, input_bits input);

/* The controls as they were at the frame that the player saw. Change a copy, and give it to
 * timeline_amend. */
const struct controls *timeline_seen_controls(const struct timeline *timeline, int unseen);
bool timeline_amend(struct timeline *timeline, const struct controls *controls, int unseen,
                    bool jumps);

/* Drops the ticks that the player has not seen, and settles the others. */
void timeline_settle(struct timeline *timeline, int unseen);

/* Whether the session has been lost, but a key may yet undo that. */
bool timeline_loss_is_pending(const struct timeline *timeline);
/* The session's state; or, while its loss is pending, the one just before. */
const struct state *timeline_shown_state(const struct timeline *timeline);
const struct state *timeline_settled_state(const struct timeline *timeline);

#endif
