/* The screen with all who are on a host now, to choose one to watch; and with the host's news. */
#ifndef SCREENS_LOBBY_H
#define SCREENS_LOBBY_H

#include "host/live/presence.h"
#include "ui/screen.h"

struct screen *lobby_screen_new(struct presence *presence, const struct bindings *bindings);

#endif
