/*
 * The screen of one contest on a host (a shared server). It has the levels, with what the player
 * has won on them in this contest, beside the table of all players, which it keeps up to date.
 */
#ifndef SCREENS_CONTEST_SCREEN_H
#define SCREENS_CONTEST_SCREEN_H

#include "host/contests/contest.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct contest_setup {
    const struct host *host;
    struct store *store; /* NULL for a guest */
    const struct bindings *bindings;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *contest_screen_new(struct contest_setup setup, const struct contest *contest);

#endif
