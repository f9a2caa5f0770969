#include "screens/settings/rebind.h"

#include <string.h>

#include "base/language.h"
#include "input/key_names.h"
#include "store/settings_file.h"

#define MENU_KEYS "\r obcelvt.,wasdjk0123456789"

static int place_of(struct keys keys, key_code key)
{
    for (int i = 0; i < ACTION_MAX_KEYS; i++) {
        if (keys.codes[i] == key)
            return i;
    }
    return -1;
}

static const struct action *holder_of(const struct settings_setup *setup, const struct game *game,
                                      key_code key)
{
    const struct action *action = binding_action(&setup->settings->bindings, game, key);
    return action && place_of(binding_keys(&setup->settings->bindings, game, action), key) >= 0
               ? action
               : NULL;
}

/* A command's key must be free in every game, and a game's key must be no command's. */
static bool is_taken_across(const struct settings_setup *setup, const struct game *game,
                            key_code key, char *answer, size_t size)
{
    for (const struct game *const *other = setup->games; *other; other++) {
        const struct action *holder = holder_of(setup, game ? NULL : *other, key);
        if (!holder)
            continue;
        if (game)
            text_format(answer, size, _("%s is taken: it is %s in every game."), key_name(key).text,
                        holder->name);
        else
            text_format(answer, size, _("%s is taken: it is %s in %s."), key_name(key).text,
                        holder->name, translated((*other)->title));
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
            const struct action *action, key_code key, char *answer, size_t size)
{
    const struct action *holder = holder_of(setup, game, key);
    struct keys keys = binding_keys(&setup->settings->bindings, game, action);
    key_code old = keys.codes[0];
    if (is_taken_across(setup, game, key, answer, size))
        return;
    if (!game && key < KEY_BACKSPACE && strchr(MENU_KEYS, (int)key)) {
        text_format(answer, size, _("%s is taken: the menus need it."), key_name(key).text);
        return;
    }
    if (holder && !old) {
        text_format(answer, size, _("%s is taken: it is %s."), key_name(key).text, holder->name);
        return;
    }
    text_format(answer, size, _("%s is now %s."), key_name(key).text, action->name);
    if (holder == action) {
        keys.codes[place_of(keys, key)] = old;
    } else if (holder) {
        struct keys its = binding_keys(&setup->settings->bindings, game, holder);
        its.codes[place_of(its, key)] = old;
        set_and_store(setup, game, holder, its);
        text_append(answer, size, _(" In exchange, %s is %s."), key_name(old).text, holder->name);
    }
    keys.codes[0] = key;
    set_and_store(setup, game, action, keys);
}

void rebind_to_defaults(const struct settings_setup *setup, const struct game *game, char *answer,
                        size_t size)
{
    const struct action *action = actions_of(game);
    for (; action->name; action++) {
        struct keys keys = binding_defaults(&setup->settings->bindings, action);
        for (int i = 0; i < ACTION_MAX_KEYS && keys.codes[i]; i++) {
            if (is_taken_across(setup, game, keys.codes[i], answer, size))
                return;
        }
    }
    for (action = actions_of(game); action->name; action++)
        binding_set(&setup->settings->bindings, game, action, (struct keys){{KEY_NONE}});
    for (action = actions_of(game); action->name; action++)
        settings_store(setup->store, binding_line(setup->settings, game, action));
    text_format(answer, size, _("These keys are back to their defaults."));
}
