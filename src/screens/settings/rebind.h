/* Changes a binding so that no action is left without a key, and stores the change. */
#ifndef SCREENS_SETTINGS_REBIND_H
#define SCREENS_SETTINGS_REBIND_H

#include "screens/settings/screen.h"

/* These put what happened, or why nothing did, in `answer`. `game` is NULL for the commands. */
void rebind(const struct settings_setup *setup, const struct game *game,
            const struct action *action, key_code key, char *answer, size_t size);
void rebind_to_defaults(const struct settings_setup *setup, const struct game *game, char *answer,
                        size_t size);

#endif
