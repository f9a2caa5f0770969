/* A game's rules, keys and picture, explained from its tables. Any key closes it. */
#ifndef SCREENS_HELP_H
#define SCREENS_HELP_H

#include "store/settings.h"
#include "ui/screen.h"

struct help_setup {
    const struct game *game;
    const struct settings *settings;
    const struct keyboard *keyboard;
    bool offers_pictures;
    bool has_rival; /* whose ghost is shown even on a board */
};

struct screen *help_screen_new(struct help_setup setup);

#endif
