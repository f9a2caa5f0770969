/*
 * The first screen: the games and packs with the player's progress, and the latest unfinished game.
 */
#ifndef SCREENS_MENU_SCREEN_H
#define SCREENS_MENU_SCREEN_H

#include "host/live/presence.h"
#include "input/bindings.h"
#include "ui/screen.h"

struct menu_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct host *host;   /* NULL on the player's own machine */
    struct presence *presence; /* there, or NULL */
    bool offers_editor;        /* and the player's own packs */
    const struct pack *given;  /* on the command line, or NULL */
    int (*today)(void);
};

extern const struct screen_type menu_screen;

struct screen *menu_screen_new(struct menu_setup setup);

#endif
