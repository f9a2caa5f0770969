/* The screen with a level's places on a host, any of which can be watched or raced. */
#ifndef SCREENS_LEADERBOARD_H
#define SCREENS_LEADERBOARD_H

#include "host/host.h"
#include "ui/screen.h"

struct leaderboard_setup {
    const struct host *host;
    struct store *store; /* NULL for a guest */
    const struct bindings *bindings;
};

extern const struct screen_type leaderboard_screen;

/* Takes the level over, unless it fails. */
struct screen *leaderboard_screen_new(struct leaderboard_setup setup, struct level_id id,
                                      struct level *level);

#endif
