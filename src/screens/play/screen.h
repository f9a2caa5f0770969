/*
 * The screen on which games are played. It runs one match (a level through all its attempts) at a
 * time, and then loads the next. The match's mode (the way of playing, such as a single level or an
 * arcade run through all of them) says which match that is.
 */
#ifndef SCREENS_PLAY_SCREEN_H
#define SCREENS_PLAY_SCREEN_H

#include "host/live/presence.h"
#include "input/lag.h"
#include "store/settings.h"
#include "ui/screen.h"

/* What the play screen needs from the application. All pointers are borrowed. */
struct play_setup {
    const struct level_library *library;
    struct store *store;     /* the player's stored files; NULL for a guest */
    const struct host *host; /* the shared server; NULL on the player's own machine */
    struct settings *settings;
    const struct keyboard *keyboard;
    const struct lag *lag;     /* the connection's delay, which real-time games make up for */
    milliseconds hint_limit;   /* how long the search for a hint may take, or NEVER */
    int (*today)(void);        /* returns today's date, as YYYYMMDD */
    struct buffer *exit_text;  /* collects the lines to share, which are printed on quitting */
    struct presence *presence; /* lets other visitors watch; or NULL */
};

/* The hooks of the play screen. Its address identifies a screen of this kind. */
extern const struct screen_type play_screen_type;

/*
 * Creates the screen for `navigation->match`, which it takes over and leaves zeroed. It also copies
 * the navigation's `origin`, `message` and `rivals`. Returns NULL, with the navigation unchanged,
 * if memory runs out.
 */
struct screen *play_screen_new(struct play_setup setup, struct navigation *navigation);

/*
 * Draws one frame as it would look at the end of `request->replay`, without any pop-up box over the
 * game. The request must hold the level itself, not only its id. Returns false if memory runs out.
 */
bool play_screen_draw_still(struct match_request *request, struct canvas *canvas);

#endif
