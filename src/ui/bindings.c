#include "ui/bindings.h"

#include <string.h>

#include "base/array.h"
#include "base/key_names.h"

static const struct {
    key_code keys[ACTION_MAX_KEYS];
    const char *label;
} commands[COMMAND_NONE] = {
    [COMMAND_PAUSE] = {{'p', KEY_ESCAPE}, "pause"},
    [COMMAND_HELP] = {{'?', KEY_F1}, "help"},
    [COMMAND_RESTART] = {{'r'}, "restart"},
    [COMMAND_NEXT] = {{'n'}, "next level"},
    [COMMAND_MENU] = {{'m'}, "menu"},
    [COMMAND_QUIT] = {{'q'}, "quit"},
    [COMMAND_SCHEME] = {{KEY_TAB}, "key scheme"},
};

key_code key_without_num_lock(key_code key)
{
    static const key_code keypad[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,   KEY_CENTRE,
                                      KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP};
    return key >= '1' && key <= '9' ? keypad[key - '1'] : key;
}

input_bits key_direction(key_code key)
{
    static const key_code arrows[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
    static const key_code letters[] = {'a', 'd', 'w', 's'};
    for (unsigned i = 0; i < COUNT_OF(arrows); i++) {
        if (key_without_num_lock(key) == arrows[i] || key == letters[i])
            return 1U << i;
    }
    return 0;
}

static bool includes(const key_code keys[ACTION_MAX_KEYS], key_code key)
{
    for (int i = 0; i < ACTION_MAX_KEYS && keys[i]; i++) {
        if (keys[i] == key || keys[i] == key_without_num_lock(key))
            return true;
    }
    return false;
}

enum command binding_command(key_code key)
{
    enum command command = 0;
    while (command < COMMAND_NONE && !includes(commands[command].keys, key))
        command++;
    return command;
}

const struct action *binding_action(const struct game *game, key_code key)
{
    for (const struct action *action = game->actions; action->name; action++) {
        if (includes(action->keys, key))
            return action;
    }
    return NULL;
}

void hints_add(struct hints *hints, const char *keys, const char *label)
{
    if (hints->count == MAX_HINTS)
        return;
    struct hint *hint = &hints->items[hints->count++];
    text_format(hint->keys, sizeof hint->keys, "%s", keys);
    text_format(hint->label, sizeof hint->label, "%s", label);
}

void hints_add_command(struct hints *hints, enum command command, const char *label)
{
    hints_add(hints, key_symbol(commands[command].keys[0]).text,
              label ? label : commands[command].label);
}

void hints_add_action(struct hints *hints, const struct game *game, enum action_kind kind)
{
    const struct action *action = game_action(game, kind);
    if (action)
        hints_add(hints, key_symbol(action->keys[0]).text, action->label);
}

/* Lists the keys of a group: all the first keys, such as "←→", then all the second, such as "ad".
 */
static void list_keys(const struct action *group, int count, int depth, char *text, size_t size)
{
    text[0] = '\0';
    for (int choice = 0; choice < depth; choice++) {
        for (int i = 0; i < count; i++) {
            /* Four directions read best as "wasd". */
            static const int wasd[] = {2, 0, 3, 1};
            bool compass = count == COUNT_OF(wasd) && group->input == INPUT_LEFT;
            key_code key = group[compass ? wasd[i] : i].keys[choice];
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
        list_keys(group, (int)(next - group), in_full ? ACTION_MAX_KEYS : 1, hint.keys,
                  sizeof hint.keys);
        text_format(hint.label, sizeof hint.label, "%s%s", in_full ? group->help : group->label,
                    switched ? ", on or off" : "");
        hints_add(hints, hint.keys, hint.label);
    }
}
