/* The screen on which a player of a host (a shared server) changes their own name. */
#ifndef SCREENS_RENAME_H
#define SCREENS_RENAME_H

#include "host/host.h"
#include "ui/screen.h"

/*
 * Creates the screen, which borrows both arguments and sets `host->name`. The visitor must have a
 * name. Returns NULL if memory runs out.
 */
struct screen *rename_screen_new(struct host *host, const struct bindings *bindings);

#endif
