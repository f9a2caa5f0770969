/* The screen that follows another visitor's game as it is played, and can look back in it. */
#ifndef SCREENS_LIVE_H
#define SCREENS_LIVE_H

#include "host/live/presence.h"
#include "ui/screen.h"

struct live_setup {
    struct presence *presence;
    const struct bindings *bindings;
    struct visit_id player;
};

struct screen *live_screen_new(struct live_setup setup);

#endif
