/* Reads or makes the level that was chosen. That can take a second, so it belongs in a task. */
#ifndef UI_LEVEL_FETCH_H
#define UI_LEVEL_FETCH_H

#include "host/host.h"
#include "levels/level_choice.h"
#include "store/store.h"

struct level_source {
    const struct catalogue *catalogue;
    struct store *store;
    const struct host *host; /* NULL on the player's own machine */
};

/* Fills in the choice's replay and reference. A level that was not given comes with its own play.
 */
bool level_fetch(struct level_choice *choice, struct level_source source, struct error *error,
                 struct progress *progress);

#endif
