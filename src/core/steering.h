/*
 * What src/input needs to know about a real-time game, to turn keys and the mouse into inputs (the
 * sets of actions that the rules take, one on each tick). "The player" here is the figure on the
 * screen, and "the user" is the person at the keys.
 *
 * Many terminals report key presses but no releases. There the input code must guess whether a key
 * is still held. It tries its guesses on copies of the state, and uses these hooks to avoid one
 * that would harm the player. When a later key event shows that a guess was wrong, the last few
 * ticks are played again.
 */
#ifndef CORE_STEERING_H
#define CORE_STEERING_H

#include "core/level.h"

/* What holding a mouse button does in a game. */
struct pointer_action {
    bool follows_pointer; /* the player moves toward the mouse pointer */
    input_bits inputs;    /* the actions that are held along with the button */
};

/* A real-time game's hooks and constants for the input code. */
struct steering {
    /* Returns how often the player has been hit. NULL in a game whose only harm is a loss. */
    int (*hits_taken)(const struct state *state);

    /* Returns whether standing still does harm here, as in the sun. May be NULL. */
    bool (*is_exposed)(const struct state *state);

    /* Estimates the ticks left to win, for match/diagonal.h. NULL in a game with only one axis. */
    double (*ticks_to_go)(const struct level *level, const struct state *state);

    /*
     * The event bits that mean harm. They are shown only once their tick is too old to be played
     * again.
     */
    unsigned harm_events;

    /* A place is safe to stop at if standing there does no harm for this many ticks. */
    int safe_stop_ticks;

    /* The action that Shift holds while the player moves, such as running; or 0. */
    input_bits shift_input;

    /* For how many ticks a direction with Shift moves the player; 0 if there is a `shift_input`. */
    int small_step_ticks;

    /* Returns the directions that lead to a point of the world, or 0 once the player is there. */
    input_bits (*directions_toward)(const struct state *state, struct vector point);

    /* What the secondary mouse button does. */
    struct pointer_action secondary_button;

    /*
     * Returns what the main button does when pressed at a point of the world, so that a touch
     * screen needs no second button. If NULL, the main button only moves the player.
     */
    struct pointer_action (*main_button)(const struct state *state, struct vector point);

    input_bits automatic;     /* the toggled actions, such as firing, that any click switches on */
    const char *pointer_help; /* untranslated text for the help screen, on playing by mouse */
};

/*
 * Returns INPUT_LEFT or INPUT_RIGHT, whichever leads to a target `offset` to the right of the
 * player. Returns 0 if the target is within `reach`.
 */
static inline input_bits direction_horizontal(double offset, double reach)
{
    return (offset < -reach ? INPUT_LEFT : 0) | (offset > reach ? INPUT_RIGHT : 0);
}

/*
 * Returns INPUT_UP or INPUT_DOWN, whichever leads to a target `offset` below the player. Returns 0
 * if the target is within `reach`.
 */
static inline input_bits direction_vertical(double offset, double reach)
{
    return (offset < -reach ? INPUT_UP : 0) | (offset > reach ? INPUT_DOWN : 0);
}

#endif
