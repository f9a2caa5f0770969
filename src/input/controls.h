/*
 * Turns key strokes and the pointer into one input for each tick of a real-time game. A stroke is a
 * key event with what is guessed about it (input/keyboard.h). A tick is one step of the rules, and
 * its input is the set of actions that are held during it.
 *
 * A key reaches the rules like this. input/keyboard.c tells presses from repeats, and
 * input/bindings.c finds the key's action. This file combines the strokes by the scheme in force
 * (input/scheme.h). For the glide scheme, input/glide.c guesses which directions are still held,
 * and match/guard.c drops the guesses that would do harm. match/timeline.c applies the result at
 * the frame that the player saw. What differs from game to game is in core/steering.h.
 *
 * The schemes are these. Under held, a key acts until it is released. Under tap, a press moves the
 * player one short step. Under latch, a direction lasts until the player turns or stops. Under
 * glide, the keys that are held are guessed from their repeats.
 *
 * A stroke is ambiguous if the same key comes again after a pause, so that it may be either a
 * second press or the first repeat of a held key.
 *
 * A recorded game holds only the inputs that come out of all this, so it depends on neither the
 * scheme nor the connection.
 */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "core/game.h"
#include "input/glide.h"
#include "input/keyboard.h"
#include "input/scheme.h"

/* A key that is down, under SCHEME_HELD. */
struct held_key {
    key_code physical;
    input_bits input; /* what its action adds to each tick's input */
    int ticks;        /* left until it is taken as released; 0 if a release will be reported */
};

/* How the pointer is moving the player. */
enum pointer_mode {
    POINTER_IDLE,           /* the pointer has set no target */
    POINTER_FOLLOWING,      /* the player moves toward the pointer, while its button is down */
    POINTER_GOING_TO_CLICK, /* the player moves to where it was clicked, until there or stuck */
    POINTER_UNCHANGED,      /* in a request only: keep the mode and the target as they are */
};

/* What a pointer event asks of the controls. */
struct pointer_request {
    enum pointer_mode mode;
    struct vector point; /* the target, in the coordinates of the game's world */
    /* The actions to hold from now on, in place of those of the last request. */
    input_bits held;
    input_bits pressed;     /* actions to apply once, on the next tick */
    input_bits switched_on; /* toggles to switch on, such as firing */
};

/*
 * All that is remembered about the keys and the pointer between ticks. It owns nothing, and so can
 * be copied. Zeroed, it holds no input. Call controls_configure before passing it a stroke.
 */
struct controls {
    enum scheme scheme;              /* the one in force; never SCHEME_AUTO once configured */
    bool releases;                   /* the terminal reports key releases */
    const struct steering *steering; /* the game's */

    /* The actions pressed since the last tick. The next tick gets them, however brief the press. */
    input_bits new_presses;
    input_bits jump; /* the game's jump input, which is held while `jump_ticks` is above 0 */
    int jump_ticks;
    input_bits toggled; /* the toggles that are switched on, such as running */

    /* Shift, under any scheme. */
    bool shift;                      /* it was down at the latest stroke or report */
    input_bits small_step_direction; /* of the latest small step */
    /* The ticks left of that step and of an equal rest, before a repeat may take the next. */
    int small_step_ticks;

    /* The keys that are down, under SCHEME_HELD. */
    struct held_key held[KEYBOARD_MAX_DOWN];
    int held_count;
    struct held_key released; /* the key that went up last, which a repeat puts down again */

    /* The pointer, under any scheme. */
    enum pointer_mode pointer_mode;
    struct vector point;     /* the target that the player is moving to */
    input_bits pointer_held; /* actions that the pointer's buttons hold */
    /* The player's place in the world at the latest tick that followed the pointer. */
    struct vector position;
    int stuck_ticks; /* for how long the player has hardly moved */

    /* What is held under SCHEME_GLIDE. */
    struct glide glide;
    int held_toggle_ticks;  /* left until the key of a toggle is overdue to repeat; or 0 */
    struct glide_step step; /* what glide_tick returned for the latest tick */

    /* The latest key, under every scheme but SCHEME_HELD. */
    /* The physical key that was pressed last. Repeats of any other key are ignored. */
    key_code last_key;
    /*
     * The toggle or one-shot action of an ambiguous stroke, or NULL. The action is dropped if a
     * repeat follows, and is otherwise performed after `pending_ticks` or at the next press.
     */
    const struct action *pending_action;
    int pending_ticks; /* left until `pending_action` takes effect */

    /* The direction, under SCHEME_TAP and SCHEME_LATCH. */
    enum stroke_kind last_kind; /* of the latest stroke */
    /*
     * The latest direction. It is remembered after `direction_ticks` has run out, so that a jump
     * pressed just afterwards can still use it.
     */
    input_bits direction;
    /*
     * The ticks left until `direction` ends under SCHEME_TAP; negative for a few ticks afterwards.
     * Under SCHEME_LATCH the direction lasts whatever this count is.
     */
    int direction_ticks;
    input_bits repeat_direction; /* what repeats of `last_key` stand for; perhaps a diagonal */
    input_bits pressed;          /* the direction key that was pressed last */
    milliseconds pressed_time;   /* when `pressed` was pressed */
    bool repeating;              /* the latest stroke was a repeat of a direction key */
    bool until_landing;          /* `direction` lasts until the player lands from a jump */
    int takeoff_ticks;           /* while above 0, a new direction also lasts until the landing */
};

/*
 * Releases every action, switches the toggles off, and forgets the pointer's target. A key that is
 * still down does nothing until it is pressed again.
 */
void controls_clear(struct controls *controls);

/*
 * Sets the scheme from the player's `choice`, and from whether the terminal reports `releases`. If
 * the scheme in force or `releases` changes, releases every action and returns true. Otherwise
 * changes nothing and returns false.
 */
bool controls_configure(struct controls *controls, const struct game *game, enum scheme choice,
                        bool releases);

/*
 * Applies a stroke of a key that is bound to `action`. A press of a direction or stop key also
 * cancels the pointer's target. A key that is no input, and so has an ACTION_VIEW, matters only
 * because it ends the repeats of another. Returns true if the stroke counts as a move, which can
 * start a waiting game. Returns false for an ACTION_VIEW, for a release, for any repeat under
 * SCHEME_HELD, and for a repeat of a key other than `last_key`; such a stroke may still change
 * `controls`.
 */
bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke);

/*
 * Applies a request from the pointer. Any mode but POINTER_UNCHANGED also ends the direction that
 * the tap, latch or glide scheme was keeping up. `jump` is the game's jump input, or 0 if it has
 * none.
 */
void controls_apply_pointer(struct controls *controls, const struct pointer_request *request,
                            input_bits jump);

/*
 * Advances the controls by one tick and returns that tick's input, without the directions that
 * controls_follow_pointer adds. A direction can last longer while the player `is_airborne`, or
 * `is_exposed` to a harm such as the sun.
 */
input_bits controls_tick(struct controls *controls, bool is_airborne, bool is_exposed);

/*
 * Returns the directions that lead from `state` toward the pointer's target, or 0 if there is no
 * target. Forgets a clicked target once the player has reached it or is stuck, so call it exactly
 * once for each tick.
 */
input_bits controls_follow_pointer(struct controls *controls, const struct game *game,
                                   const struct state *state);

/* Returns the actions that count as held now, such as directions and toggles, for display. */
input_bits controls_held(const struct controls *controls);

/* Writes the directions and the toggle of `held` into `text`, such as "→↑ run". */
void held_describe(const struct game *game, input_bits held, char *text, size_t size);

#endif
