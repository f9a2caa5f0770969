/* The screen with a host's players in the order of their medals. */
#ifndef SCREENS_STANDINGS_H
#define SCREENS_STANDINGS_H

#include "host/host.h"
#include "ui/screen.h"

struct standings_setup {
    const struct host *host;
    struct store *store; /* NULL for a guest */
    const struct bindings *bindings;
};

struct screen *standings_screen_new(struct standings_setup setup);

#endif
