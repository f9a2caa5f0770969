/*
 * The key schemes: the ways in which key presses become held actions in a real-time game.
 * input/controls.c implements them, and shadechase(6) describes them for players.
 */
#ifndef INPUT_SCHEME_H
#define INPUT_SCHEME_H

#include <stdbool.h>

/* The values of the player's setting for the key scheme. */
enum scheme {
    SCHEME_AUTO,  /* held if the terminal reports key releases, and otherwise glide */
    SCHEME_HELD,  /* a key acts for as long as it is down */
    SCHEME_TAP,   /* a press moves the player one short step */
    SCHEME_LATCH, /* a direction lasts until the player turns or stops */
    SCHEME_GLIDE  /* which keys are held is guessed from their repeats (input/glide.h) */
};

/*
 * Returns the scheme to use for the player's `choice`. The result is never SCHEME_AUTO. `releases`
 * says whether the terminal reports key releases.
 */
enum scheme scheme_in_force(enum scheme choice, bool releases);

/*
 * Returns the choice that the scheme key switches to: from held or glide to tap, from tap to latch,
 * and from latch to auto.
 */
enum scheme scheme_after(enum scheme in_force);

/* Returns a translated sentence that explains a scheme other than SCHEME_AUTO to the player. */
const char *scheme_description(enum scheme in_force);

#endif
