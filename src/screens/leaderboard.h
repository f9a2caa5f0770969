/*
 * The screen with one level's leaderboard on a host (a shared server). The player can watch any
 * entry's replay, or race against it. While the level's plays are withheld for a contest, only
 * their own entry shows its moves.
 */
#ifndef SCREENS_LEADERBOARD_H
#define SCREENS_LEADERBOARD_H

#include "host/host.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct leaderboard_setup {
    const struct host *host;
    struct store *store; /* NULL for a guest */
    const struct bindings *bindings;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
};

/*
 * Creates the screen for level `id`. It takes its own reference to `level`. If `level` is NULL, the
 * screen loads the level by its id when it is shown. Returns NULL if memory runs out.
 */
struct screen *leaderboard_screen_new(struct leaderboard_setup setup, struct level_id id,
                                      struct level *level);

#endif
