/* The calendar of a game's daily levels, from which past days can be played. */
#ifndef SCREENS_CALENDAR_H
#define SCREENS_CALENDAR_H

#include "input/bindings.h"
#include "ui/screen.h"

struct calendar_setup {
    struct store *store;
    const struct bindings *bindings;
    const struct game *game;
    int (*today)(void);
};

struct screen *calendar_screen_new(struct calendar_setup setup);

#endif
