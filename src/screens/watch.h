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
    /*
     * The way of playing (such as a single level or an arcade run) after the player takes over. If
     * it is NULL, it follows from the metadata stored with the replay.
     */
    const struct mode *mode;
    /* The frames are being exported, so the key bar shows the game's title instead of keys. */
    bool recording;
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
