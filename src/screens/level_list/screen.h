/* The screen with one game's levels or another pack's, the player's progress in them, and its
 * unfinished games. */
#ifndef SCREENS_LEVEL_LIST_SCREEN_H
#define SCREENS_LEVEL_LIST_SCREEN_H

#include "ui/screen.h"

struct level_list_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct pack *pack;
    int (*today)(void);
    bool offers_editor;
    bool offers_leaderboards;
};

/* It opens on `level` if that is given, and otherwise on what there is to do. */
struct screen *level_list_screen_new(struct level_list_setup setup, const struct level_id *level);

#endif
