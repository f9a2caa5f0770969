/*
 * The screen that lists the levels of a pack (a set of levels), with the player's records. For the
 * pack shipped with one of the games, it also lists the unfinished (saved) games, the other ways to
 * play, and the levels that the player has made.
 */
#ifndef SCREENS_LEVEL_LIST_SCREEN_H
#define SCREENS_LEVEL_LIST_SCREEN_H

#include "ui/screen.h"

/* What the level list is given. All that it points to must outlive the screen. */
struct level_list_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct pack *pack; /* the pack to list */
    int (*today)(void);      /* returns today's date, as YYYYMMDD */
    bool offers_editor;      /* levels can be edited, and the player's own are listed */
    const struct host *host; /* the shared server, which has leaderboards; or NULL */
};

/*
 * Returns a new level list, or NULL if memory runs out. It opens with `level` chosen. A random or
 * a daily level chooses the entry for its kind. If `level` is NULL or is not listed, the list
 * opens on the unfinished game, or else on the first level that is not yet won.
 */
struct screen *level_list_screen_new(struct level_list_setup setup, const struct level_id *level);

#endif
