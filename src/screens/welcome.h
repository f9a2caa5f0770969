/*
 * The first screen of a visit to a host (a shared server). It asks a new player for a name; a
 * returning player, or a guest without an SSH key, is asked nothing. It then resumes the game that
 * a lost connection interrupted, if that suits what the visitor asked for, or else goes where they
 * asked. A returning player's way to the menu leads through the news.
 */
#ifndef SCREENS_WELCOME_H
#define SCREENS_WELCOME_H

#include "host/host.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct welcome_setup {
    /* The screen sets `host->name`, or clears `host->id` if the visitor enters as a guest. */
    struct host *host;
    struct store *store;
    const struct bindings *bindings;
    /* The screen that the visitor asked for. */
    enum destination then;
    /*
     * With TO_PLAY, the level to play. If the id stands for a whole pack (a set of levels), an
     * interrupted level of that pack, or of that pack's game, is resumed instead.
     */
    struct level_id level;
    struct visit_id player; /* with TO_LIVE, the visitor to watch */
};

/* The hooks of the welcome screen. Its address identifies a screen of this kind. */
extern const struct screen_type welcome_screen_type;

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *welcome_screen_new(struct welcome_setup setup);

#endif
