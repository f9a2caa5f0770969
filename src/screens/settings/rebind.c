#include "screens/settings/rebind.h"

#include <string.h>

#include "base/language.h"
#include "input/key_names.h"
#include "screens/settings/label.h"
#include "store/settings_file.h"

/* The keys that the menus use themselves, and that therefore cannot be given to a command. */
#define MENU_KEYS "\r obcelvt.,wasdjk0123456789"

/*
 * The main menu's keys for a race, the player's name and the contests. A command that does nothing
 * in a menu may have one, as restart and next do by default.
 */
#define ARCADE_KEYS "rnx"

/* Returns whether the menus need `key`, so that it cannot be given to `command`. */
static bool menus_need(key_code key, const struct action *command)
{
    ptrdiff_t index = command - actions_of(NULL);
    bool acts_in_menus = index == COMMAND_HELP || index == COMMAND_MENU || index == COMMAND_QUIT ||
                         index == COMMAND_PICTURE;
    return key < KEY_BACKSPACE &&
           strchr(acts_in_menus ? MENU_KEYS ARCADE_KEYS : MENU_KEYS, (int)key);
}

/* Returns the index of `key` in `keys`, or -1. */
static int index_of_key(struct keys keys, key_code key)
{
    for (int i = 0; i < ACTION_MAX_KEYS; i++) {
        if (keys.codes[i] == key)
            return i;
    }
    return -1;
}

/* Returns the action of `game` (or the command, for NULL) that has exactly `key`, or else NULL. */
static const struct action *action_bound_to(const struct settings_setup *setup,
                                            const struct game *game, key_code key)
{
    const struct action *action = binding_action(&setup->settings->bindings, game, key);
    return action && index_of_key(binding_keys(&setup->settings->bindings, game, action), key) >= 0
               ? action
               : NULL;
}

/*
 * Returns true, and says why in `message`, if another group's use of `key` rules it out. A
 * command's key must be free in every game, and a game's key must not be a command's.
 */
static bool conflicts_across_groups(const struct settings_setup *setup, const struct game *game,
                                    key_code key, char *message, size_t size)
{
    for (const struct game *const *other = setup->games; *other; other++) {
        const struct action *holder = action_bound_to(setup, game ? NULL : *other, key);
        if (!holder)
            continue;
        if (game)
            text_format(message, size, _("%s is taken: it is %s in every game."),
                        key_name(key).text, setting_label(holder->name));
        else
            text_format(message, size, _("%s is taken: it is %s in %s."), key_name(key).text,
                        setting_label(holder->name), translated((*other)->title));
        return true;
    }
    return false;
}

static void set_and_store(const struct settings_setup *setup, const struct game *game,
                          const struct action *action, struct keys keys)
{
    binding_set(&setup->settings->bindings, game, action, keys);
    settings_store(setup->store, binding_line(setup->settings, game, action));
}

void rebind(const struct settings_setup *setup, const struct game *game,
            const struct action *action, key_code key, char *message, size_t size)
{
    const struct action *holder = action_bound_to(setup, game, key);
    struct keys keys = binding_keys(&setup->settings->bindings, game, action);
    key_code old = keys.codes[0];
    if (conflicts_across_groups(setup, game, key, message, size))
        return;
    if (!game && menus_need(key, action)) {
        text_format(message, size, _("%s is taken: the menus need it."), key_name(key).text);
        return;
    }
    if (holder && (!old || (!game && holder != action && menus_need(old, holder)))) {
        text_format(message, size, _("%s is taken: it is %s."), key_name(key).text,
                    setting_label(holder->name));
        return;
    }
    text_format(message, size, _("%s is now %s."), key_name(key).text, setting_label(action->name));
    if (holder == action) {
        keys.codes[index_of_key(keys, key)] = old;
    } else if (holder) {
        struct keys holder_keys = binding_keys(&setup->settings->bindings, game, holder);
        holder_keys.codes[index_of_key(holder_keys, key)] = old;
        set_and_store(setup, game, holder, holder_keys);
        text_append(message, size, _(" In exchange, %s is %s."), key_name(old).text,
                    setting_label(holder->name));
    }
    keys.codes[0] = key;
    set_and_store(setup, game, action, keys);
}

void rebind_to_defaults(const struct settings_setup *setup, const struct game *game, char *message,
                        size_t size)
{
    const struct action *action = actions_of(game);
    for (; action->name; action++) {
        struct keys keys = binding_defaults(&setup->settings->bindings, action);
        for (int i = 0; i < ACTION_MAX_KEYS && keys.codes[i]; i++) {
            if (conflicts_across_groups(setup, game, keys.codes[i], message, size))
                return;
        }
    }
    for (action = actions_of(game); action->name; action++)
        binding_set(&setup->settings->bindings, game, action, (struct keys){{KEY_NONE}});
    for (action = actions_of(game); action->name; action++)
        settings_store(setup->store, binding_line(setup->settings, game, action));
    text_format(message, size, _("These keys are back to their defaults."));
}
