/* The screen on which a match is played, and then those that its mode orders after it. */
#ifndef SCREENS_PLAY_SCREEN_H
#define SCREENS_PLAY_SCREEN_H

#include "host/live/presence.h"
#include "input/lag.h"
#include "store/settings.h"
#include "ui/screen.h"

struct play_setup {
    const struct level_library *library;
    struct store *store;
    const struct host *host; /* NULL on the player's own machine */
    struct settings *settings;
    const struct keyboard *keyboard;
    const struct lag *lag;
    milliseconds hint_limit; /* or NEVER */
    int (*today)(void);
    struct buffer *last_words; /* to be printed on quitting */
    struct presence *presence; /* through which others watch; or NULL */
};

extern const struct screen_type play_screen;

/* Takes the answer's order over, unless it fails. */
struct screen *play_screen_new(struct play_setup setup, struct answer *answer);

/* Draws the screen as it would be at the end of the order's play, without cards. False if memory
 * runs out. */
bool play_screen_draw_still(struct match_request *request, struct canvas *canvas);

#endif
