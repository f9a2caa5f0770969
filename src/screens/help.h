/*
 * The help screen, with one game's rules, its keys and a legend of its symbols. A key or a click
 * closes it, and the key is passed to the screen below. Keys that scroll its text do not close it.
 */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "store/settings.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct help_setup {
    const struct game *game;
    const struct settings *settings;
    const struct keyboard *keyboard;
    bool offers_pictures; /* the key that saves a picture of the screen is listed */
    /*
     * An opponent is shown as a ghost figure, so the key that hides ghosts is listed even for a
     * board game.
     */
    bool has_rival;
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *help_screen_new(struct help_setup setup);

#endif
