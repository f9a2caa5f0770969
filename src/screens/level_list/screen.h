/*
 * The screen that lists the levels of a pack, with the player's records. For a game's own pack it
 * also lists the unfinished games, the other ways to play, and the levels that the player has made.
 */
#ifndef SCREENS_LEVEL_LIST_SCREEN_H
#define SCREENS_LEVEL_LIST_SCREEN_H

#include "ui/screen.h"

/* What the level list is given. All that it points to must outlive the screen. */
struct level_list_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct pack *pack;  /* the pack to list */
    int (*today)(void);       /* returns today's date, as level_id_daily takes it */
    bool offers_editor;       /* levels can be edited, and the player's own are listed */
    bool offers_leaderboards; /* a key opens the chosen level's leaderboard */
};

/*
 * Returns a new level list, or NULL if memory runs out. It opens with `level` chosen. If that is
 * NULL, it opens on the unfinished game, or else on the first level that is not yet won.
 */
struct screen *level_list_screen_new(struct level_list_setup setup, const struct level_id *level);

#endif
