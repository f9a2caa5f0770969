/*
 * The main menu. It lists the games and the other packs of levels, with the player's progress in
 * each, and offers to continue the latest unfinished game.
 */
#ifndef SCREENS_MENU_SCREEN_H
#define SCREENS_MENU_SCREEN_H

#include "host/live/presence.h"
#include "input/bindings.h"
#include "ui/screen.h"

/* What the menu is given. All that it points to must outlive the screen. */
struct menu_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct host *host;   /* the shared server, or NULL on the player's own machine */
    struct presence *presence; /* this visit's link to the host's other visitors, or NULL */
    bool offers_editor;        /* levels can be made, and the player's own packs are listed */
    const struct pack *given;  /* a pack that was named on the command line, or NULL */
    int (*today)(void);        /* returns today's date, as YYYYMMDD */
};

/* The hooks of the menu's screen. Its address identifies a screen of this kind. */
extern const struct screen_type menu_screen_type;

/* Returns a new menu, or NULL if memory runs out. */
struct screen *menu_screen_new(struct menu_setup setup);

#endif
