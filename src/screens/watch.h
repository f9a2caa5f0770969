/* The screen that shows a replay, and lets the player take over from it. */
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "ui/screen.h"

struct watch_setup {
    const struct bindings *bindings;
    const struct mode *mode; /* for taking over; NULL for the one that the replay's notes tell of */
    bool recording;          /* nobody is at the keys, so none are shown */
};

extern const struct screen_type watch_screen;

/* The level must be given. */
struct screen *watch_screen_new(struct watch_setup setup, struct level_id id,
                                const struct replay *replay);

#endif
