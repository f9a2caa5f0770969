/*
 * The screen that lists the visitors who are on a host (a shared server) now, above the host's
 * message and latest records. The player can watch a visitor, or join that visitor's race. While
 * nobody can be watched, the latest records play.
 */
#ifndef SCREENS_LOBBY_H
#define SCREENS_LOBBY_H

#include "host/live/presence.h"
#include "ui/screen.h"

/*
 * Creates the screen, which borrows its arguments. `today` returns today's date, as YYYYMMDD.
 * Returns NULL if memory runs out.
 */
struct screen *lobby_screen_new(struct presence *presence, const struct bindings *bindings,
                                int (*today)(void));

#endif
