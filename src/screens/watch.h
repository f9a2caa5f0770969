/*
 * The screen that shows a replay (a level with a list of inputs). The player can seek in it, and
 * take over to play on from any point.
 */
#ifndef SCREENS_WATCH_H
#define SCREENS_WATCH_H

#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct watch_setup {
    const struct bindings *bindings;
    /* The mode after taking over; NULL to get it from the replay's notes. */
    const struct mode *mode;
    bool recording; /* the frames are being exported, so no keys are listed */
};

/* The hooks of the watch screen. Its address identifies a screen of this kind. */
extern const struct screen_type watch_screen_type;

/*
 * Creates the screen with its own copy of `replay`, which must hold a level. `id` identifies that
 * level, or is NO_LEVEL. Returns NULL if memory runs out.
 */
struct screen *watch_screen_new(struct watch_setup setup, struct level_id id,
                                const struct replay *replay);

#endif
