/* Reads or makes the level that was chosen. That can take a second, so it belongs in a task. */
#ifndef UI_LEVEL_FETCH_H
#define UI_LEVEL_FETCH_H

#include "host/host.h"
#include "levels/level_choice.h"

/*
 * Fills in the choice's replay and reference. A level that was not given comes with a play that
 * wins. `host` is NULL on the player's own machine.
 */
bool level_fetch(struct level_choice *choice, const struct catalogue *catalogue,
                 const struct host *host, struct error *error, struct progress *progress);

#endif
