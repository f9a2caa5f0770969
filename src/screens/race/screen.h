/* Where a game's racers wait: for company, for the start, and for the others to finish. */
#ifndef SCREENS_RACE_SCREEN_H
#define SCREENS_RACE_SCREEN_H

#include "host/live/presence.h"
#include "ui/screen.h"

struct race_setup {
    struct presence *presence;
    const struct bindings *bindings;
    const struct game *game;
};

struct screen *race_screen_new(struct race_setup setup);

#endif
