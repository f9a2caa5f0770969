#include "ui/hints.h"

#include <string.h>

#include "base/array.h"
#include "base/key_names.h"

void hints_add(struct hints *hints, const char *keys, const char *label)
{
    if (hints->count == MAX_HINTS)
        return;
    struct hint *hint = &hints->items[hints->count++];
    text_format(hint->keys, sizeof hint->keys, "%s", keys);
    text_format(hint->label, sizeof hint->label, "%s", label);
}

static void add_first_key(struct hints *hints, const struct game *game, const struct action *action,
                          const char *label)
{
    key_code key = binding_keys(hints->bindings, game, action).codes[0];
    hints_add(hints, key ? key_symbol(key).text : "(no key)", label ? label : action->label);
}

void hints_add_command(struct hints *hints, enum command command, const char *label)
{
    add_first_key(hints, NULL, &actions_of(NULL)[command], label);
}

void hints_add_action(struct hints *hints, const struct game *game, enum action_kind kind)
{
    const struct action *action = game_action(game, kind);
    if (action)
        add_first_key(hints, game, action, NULL);
}

/* Lists a group's keys: all the first ones, such as "←→", then all the second, such as "ad". */
static void list_keys(const struct hints *hints, const struct game *game,
                      const struct action *group, int count, int depth, char *text, size_t size)
{
    text[0] = '\0';
    for (int choice = 0; choice < depth; choice++) {
        for (int i = 0; i < count; i++) {
            /* Four directions read best as "wasd". */
            static const int wasd[] = {2, 0, 3, 1};
            bool compass = count == COUNT_OF(wasd) && group->input == INPUT_LEFT;
            key_code key =
                binding_keys(hints->bindings, game, &group[compass ? wasd[i] : i]).codes[choice];
            bool joins = i > 0 && (key <= KEY_DOWN && key > KEY_SPACE);
            if (key)
                text_append(text, size, "%s%s", text[0] && !joins ? " " : "", key_symbol(key).text);
        }
    }
}

void hints_add_game(struct hints *hints, const struct game *game, enum scheme scheme, bool in_full)
{
    for (const struct action *group = game->actions, *next; group->name; group = next) {
        for (next = group + 1; next->name && strcmp(next->help, group->help) == 0;)
            next++;
        /* Only a direction that goes on by itself needs stopping. */
        bool goes_on =
            scheme == SCHEME_LATCH || (scheme == SCHEME_TAP && (game->airborne || in_full));
        if ((!in_full && !group->label) || (group->kind == ACTION_STOP && !goes_on))
            continue;
        struct hint hint;
        bool switched = in_full && group->kind == ACTION_TOGGLE && scheme != SCHEME_HELD;
        list_keys(hints, game, group, (int)(next - group), in_full ? ACTION_MAX_KEYS : 1, hint.keys,
                  sizeof hint.keys);
        text_format(hint.label, sizeof hint.label, "%s%s", in_full ? group->help : group->label,
                    switched ? ", on or off" : "");
        hints_add(hints, hint.keys, hint.label);
    }
}
