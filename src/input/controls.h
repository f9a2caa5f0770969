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
    struct vector point;    /* the target, in the coordinates of the game's world */
    input_bits held;        /* inputs to hold from now on, in place of those of the last request */
    input_bits pressed;     /* inputs to apply once, on the next tick */
    input_bits switched_on; /* toggles to switch on, such as firing */
};

/*
 * All that is remembered about the keys and the pointer between ticks. It owns nothing, and so can
 * be copied. Zeroed, it holds no input. Call controls_configure before passing it a stroke.
 */
struct controls {
    enum scheme scheme; /* the one in force; never SCHEME_AUTO once configured */
    bool releases;      /* the terminal reports key releases */

    input_bits new_presses; /* since the last tick; the next tick gets them, however brief */
    input_bits jump;        /* the game's jump input, which is held while `jump_ticks` is above 0 */
    int jump_ticks;
    input_bits toggled; /* the toggles that are switched on, such as running */

    /* The keys that are down, under SCHEME_HELD. */
    struct held_key held[KEYBOARD_MAX_DOWN];
    int held_count;

    /* The pointer, under any scheme. */
    enum pointer_mode pointer_mode;
    struct vector point;     /* the target that the player is moving to */
    input_bits pointer_held; /* inputs that the pointer's buttons hold */
    struct vector position;  /* where the player was at the last tick */
    int stuck_ticks;         /* how long `position` has not changed */

    /* The directions, under SCHEME_GLIDE. */
    struct glide glide;
    struct glide_step step; /* what glide_tick returned for the latest tick */

    /* The latest key, under every scheme but SCHEME_HELD. */
    key_code last_key; /* repeats of any other key are ignored, as it was held from before */
    const struct action *pending_action; /* of an ambiguous stroke; dropped if a repeat follows */
    int pending_ticks;                   /* left until `pending_action` takes effect */

    /* The direction, under SCHEME_TAP and SCHEME_LATCH. */
    enum stroke_kind last_kind; /* of the latest stroke */
    input_bits direction;       /* kept after it has run out, for a jump that comes just too late */
    int direction_ticks; /* left until `direction` runs out; negative for a few ticks after */
    input_bits repeat_direction; /* what repeats of `last_key` stand for; perhaps a diagonal */
    input_bits pressed;          /* the direction key that was pressed last */
    milliseconds pressed_time;   /* when `pressed` was pressed */
    bool repeating;              /* the latest stroke was a repeat of a direction key */
    bool until_landing;          /* `direction` lasts until the player lands from a jump */
    int takeoff_ticks;           /* while above 0, a new direction also lasts until the landing */
};

/* Releases every input. A key that is still down does nothing until it is pressed again. */
void controls_clear(struct controls *controls);

/*
 * Sets the scheme from the player's `choice`, and from whether the terminal reports `releases`. If
 * the scheme in force or `releases` changes, it releases every input and returns true.
 */
bool controls_configure(struct controls *controls, const struct game *game, enum scheme choice,
                        bool releases);

/*
 * Applies a stroke of a key that is bound to `action`. Returns false if the stroke starts nothing,
 * as with a release, or a repeat of a key that was held from before.
 */
bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke);

/* Applies a request from the pointer. `jump` is the game's jump input, or 0 if it has none. */
void controls_apply_pointer(struct controls *controls, const struct pointer_request *request,
                            input_bits jump);

/* The player's situation in the game, which decides how long a direction is kept up. */
enum footing {
    FOOTING_FIRM,     /* neither airborne nor exposed */
    FOOTING_AIRBORNE, /* jumping or falling */
    FOOTING_EXPOSED   /* being harmed even while standing still, as in the sun */
};

/*
 * Advances the controls by one tick and returns that tick's input, without the directions that
 * controls_follow_pointer adds.
 */
input_bits controls_tick(struct controls *controls, enum footing footing);

/*
 * Returns the directions that lead from `state` toward the pointer's target, or 0 if there is none.
 * Call it once for each tick.
 */
input_bits controls_follow_pointer(struct controls *controls, const struct game *game,
                                   const struct state *state);

/* Returns the inputs that count as held now, such as directions and toggles, for display. */
input_bits controls_held(const struct controls *controls);

/* Writes the directions and the toggle of `held` into `text`, such as "→↑ run". */
void held_describe(const struct game *game, input_bits held, char *text, size_t size);

#endif
