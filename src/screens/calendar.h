/*
 * The screen with a calendar of one game's daily levels, from which any day so far can be played.
 */
#ifndef SCREENS_CALENDAR_H
#define SCREENS_CALENDAR_H

#include "input/bindings.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct calendar_setup {
    struct store *store; /* the player's stored files; NULL for a guest */
    const struct bindings *bindings;
    const struct game *game;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *calendar_screen_new(struct calendar_setup setup);

#endif
