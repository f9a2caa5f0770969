/*
 * Changes key bindings so that no action loses its last key, and stores each change. The bindings
 * come in groups: one for each game's actions, and one for the commands that work in every game.
 */
#ifndef SCREENS_SETTINGS_REBIND_H
#define SCREENS_SETTINGS_REBIND_H

#include "screens/settings/screen.h"

/*
 * Makes `key` the first key of `action`, which belongs to `game`, or is a command if `game` is
 * NULL. If another action of the group has `key`, it gets the old first key in exchange.
 *
 * Nothing changes if another action has `key` and `action` has no key to give in exchange, if a
 * command and a game's action would share the key, or if a command would take a key that the menus
 * need. In every case `message`, of `size` bytes, gets a sentence for the user on what happened.
 */
void rebind(const struct settings_setup *setup, const struct game *game,
            const struct action *action, key_code key, char *message, size_t size);

/*
 * Restores the default keys of all the actions of `game`, or of all the commands if `game` is NULL.
 * Nothing changes if a command and a game's action would then share a key. In either case
 * `message`, of `size` bytes, gets a sentence for the user on what happened.
 */
void rebind_to_defaults(const struct settings_setup *setup, const struct game *game, char *message,
                        size_t size);

#endif
