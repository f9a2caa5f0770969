/* The ways in which key strokes can become held actions. shadechase(6) describes each. */
#ifndef INPUT_SCHEME_H
#define INPUT_SCHEME_H

#include <stdbool.h>

enum scheme { SCHEME_AUTO, SCHEME_HELD, SCHEME_TAP, SCHEME_LATCH, SCHEME_GLIDE };

/* What the player's choice comes to on a terminal that reports `releases` or not: never auto. */
enum scheme scheme_in_force(enum scheme choice, bool releases);

/* The choice that the scheme key leads to. It skips the schemes that cannot work here. */
enum scheme scheme_after(enum scheme in_force);

const char *scheme_description(enum scheme in_force);

#endif
