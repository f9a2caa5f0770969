/* The screen that ranks the players of a host (a shared server) by their medals on all levels. */
#ifndef SCREENS_STANDINGS_H
#define SCREENS_STANDINGS_H

#include "host/host.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct standings_setup {
    const struct host *host;
    struct store *store; /* NULL for a guest */
    const struct bindings *bindings;
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *standings_screen_new(struct standings_setup setup);

#endif
