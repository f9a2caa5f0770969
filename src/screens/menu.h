/* The first screen: the games, and the latest unfinished one. */
#ifndef SCREENS_MENU_H
#define SCREENS_MENU_H

#include "ui/screen.h"

struct menu_setup {
    const struct catalogue *catalogue;
    struct store *store;
    const struct bindings *bindings;
    const char *player; /* the name under which they play, or NULL to show none */
    bool offers_editor;
};

extern const struct screen_type menu_screen;

struct screen *menu_screen_new(struct menu_setup setup);

#endif
