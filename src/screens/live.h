/*
 * The screen that shows the game of another visitor to a host (a shared server), as it is played.
 * The watcher can pause it, seek back in it, and return to the present. A level whose plays are
 * withheld for a contest is not shown.
 */
#ifndef SCREENS_LIVE_H
#define SCREENS_LIVE_H

#include "host/live/presence.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct live_setup {
    struct presence *presence; /* the watcher's link to the host's other visitors */
    const struct bindings *bindings;
    struct visit_id player; /* the visitor to watch */
    int (*today)(void);     /* returns today's date, as YYYYMMDD */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *live_screen_new(struct live_setup setup);

#endif
