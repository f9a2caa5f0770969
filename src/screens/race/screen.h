/*
 * The screen on which visitors of a host (a shared server) race each other on one pack. They wait
 * here for other racers, for the countdown, and for the rest to finish, whom they can watch
 * meanwhile.
 *
 * The screen owns the race. For each heat (one round) it opens the play screen above itself, and
 * lends that screen the other racers as `struct rivals`.
 */
#ifndef SCREENS_RACE_SCREEN_H
#define SCREENS_RACE_SCREEN_H

#include "host/live/presence.h"
#include "ui/screen.h"

/* What the race screen needs from the application. All pointers are borrowed. */
struct race_setup {
    struct presence *presence; /* this visit's link to the other visitors */
    const struct bindings *bindings;
    const struct pack *pack; /* as for race_new, with `game` */
    const struct game *game;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *race_screen_new(struct race_setup setup);

#endif
