#include "input/bindings.h"

#include "base/language.h"
#include "input/key_names.h"

static const struct action commands[] = {
    [COMMAND_PAUSE] = {.name = "pause",
                       .keys = {'p', KEY_ESCAPE},
                       .label = N_("pause"),
                       .help = N_("pause, and resume")},
    [COMMAND_HELP] = {.name = "help",
                      .keys = {'?', KEY_F1},
                      .label = N_("help"),
                      .help = N_("the rules and keys")},
    [COMMAND_RESTART] = {.name = "restart",
                         .keys = {'r'},
                         .label = N_("restart"),
                         .help = N_("restart the level")},
    [COMMAND_NEXT] = {.name = "next",
                      .keys = {'n'},
                      .label = N_("next level"),
                      .help = N_("the next level")},
    [COMMAND_MENU] = {.name = "menu", .keys = {'m'}, .label = N_("menu"), .help = N_("the menu")},
    [COMMAND_QUIT] = {.name = "quit", .keys = {'q'}, .label = N_("quit"), .help = N_("quit")},
    [COMMAND_SCHEME] = {.name = "scheme",
                        .keys = {KEY_TAB},
                        .label = N_("key scheme"),
                        .help = N_("switch the key scheme")},
    [COMMAND_GHOST] = {.name = "ghost",
                       .keys = {'g'},
                       .label = N_("ghost"),
                       .help = N_("show or hide the ghost")},
    [COMMAND_PICTURE] = {.name = "picture",
                         .keys = {KEY_F12},
                         .label = N_("picture"),
                         .help = N_("save the screen")},
    [COMMAND_NUMBERS] = {.name = "numbers",
                         .keys = {'#'},
                         .label = N_("numbers"),
                         .help = N_("show or hide the numbers")},
    [COMMAND_NONE] = {0},
};

const struct bindings default_bindings;

const struct action *actions_of(const struct game *game)
{
    return game ? game->actions : commands;
}

key_code key_without_num_lock(key_code key)
{
    static const key_code keypad[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,   KEY_CENTRE,
                                      KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP};
    return key >= '1' && key <= '9' ? keypad[key - '1'] : key;
}

static bool includes(struct keys keys, key_code key)
{
    for (int i = 0; i < ACTION_MAX_KEYS && keys.codes[i]; i++) {
        if (keys.codes[i] == key)
            return true;
    }
    return false;
}

/* Returns the index of `action` among the chosen bindings, or their count if it is not there. */
static int index_of(const struct bindings *bindings, const struct action *action)
{
    int index = 0;
    while (index < bindings->count && bindings->chosen[index].action != action)
        index++;
    return index;
}

/* Returns the chosen binding of `key` that conflicts with `action` of `game`, or NULL. */
static const struct binding *find_conflict(const struct bindings *bindings, const struct game *game,
                                           const struct action *action, key_code key)
{
    for (const struct binding *other = bindings->chosen; other < bindings->chosen + bindings->count;
         other++) {
        if (other->action != action && (!game || !other->game || other->game == game) &&
            includes(other->keys, key))
            return other;
    }
    return NULL;
}

bool binding_is_chosen(const struct bindings *bindings, key_code key)
{
    return find_conflict(bindings, NULL, NULL, key) != NULL;
}

key_code binding_in_latin(const struct bindings *bindings, key_code key)
{
    return binding_is_chosen(bindings, key) ? key : key_in_latin(key);
}

key_code binding_letter(const struct bindings *bindings, key_code key)
{
    static const char *const pairs[] = {
        [LETTERS_WASD] = "", [LETTERS_ZQSD] = "wzaq", [LETTERS_HJKL] = "ahsjwkdl"};
    const char *swapped = pairs[bindings->letters];
    for (unsigned i = 0; swapped[i]; i++) {
        if (key == (key_code)swapped[i])
            return (key_code)swapped[i ^ 1];
    }
    return key;
}

struct keys binding_defaults(const struct bindings *bindings, const struct action *action)
{
    struct keys keys;
    for (int i = 0; i < ACTION_MAX_KEYS; i++)
        keys.codes[i] = binding_letter(bindings, action->keys[i]);
    return keys;
}

/* Returns the keys chosen for `action`, or else those of its defaults that nothing has taken. */
static struct keys keys_without_fallback(const struct bindings *bindings, const struct game *game,
                                         const struct action *action)
{
    int index = index_of(bindings, action);
    if (index < bindings->count)
        return bindings->chosen[index].keys;
    struct keys defaults = binding_defaults(bindings, action);
    struct keys keys = {{KEY_NONE}};
    for (int i = 0, kept = 0; i < ACTION_MAX_KEYS; i++) {
        if (!find_conflict(bindings, game, action, defaults.codes[i]))
            keys.codes[kept++] = defaults.codes[i];
    }
    return keys;
}

/*
 * Returns a key for an action that has none left, or KEY_NONE. The keys listed here are no action's
 * default. The actions that need one get the free ones in order.
 */
static key_code fallback_key(const struct bindings *bindings, const struct game *game,
                             const struct action *action)
{
    static const key_code for_games[] = {'i', 'u', 'o', 'f', 'v', 'b',
                                         'c', 'e', ',', '.', '/', KEY_NONE};
    static const key_code for_commands[] = {KEY_F1 + 1, KEY_F1 + 2, KEY_F1 + 3, KEY_F1 + 4,
                                            KEY_F1 + 5, KEY_F1 + 6, KEY_F1 + 7, KEY_F1 + 8,
                                            KEY_F1 + 9, KEY_NONE};
    int ahead = 0;
    for (const struct action *other = actions_of(game); other != action; other++)
        ahead += !keys_without_fallback(bindings, game, other).codes[0];
    const key_code *key = game ? for_games : for_commands;
    while (*key && (find_conflict(bindings, game, action, *key) || ahead-- > 0))
        key++;
    return *key;
}

struct keys binding_keys(const struct bindings *bindings, const struct game *game,
                         const struct action *action)
{
    struct keys keys = keys_without_fallback(bindings, game, action);
    return keys.codes[0] ? keys : (struct keys){{fallback_key(bindings, game, action)}};
}

static const struct action *bound_to(const struct bindings *bindings, const struct game *game,
                                     key_code key)
{
    for (const struct action *action = actions_of(game); action->name; action++) {
        if (includes(binding_keys(bindings, game, action), key))
            return action;
    }
    return NULL;
}

const struct action *binding_action(const struct bindings *bindings, const struct game *game,
                                    key_code key)
{
    const struct action *action = bound_to(bindings, game, key);
    return action ? action : bound_to(bindings, game, key_without_num_lock(key));
}

enum command binding_command(const struct bindings *bindings, key_code key)
{
    const struct action *command = binding_action(bindings, NULL, key);
    return command ? (enum command)(command - commands) : COMMAND_NONE;
}

const struct action *binding_conflict(const struct bindings *bindings, const struct game *game,
                                      const struct action *action, key_code key)
{
    const struct binding *conflict = find_conflict(bindings, game, action, key);
    return conflict ? conflict->action : NULL;
}

void binding_set(struct bindings *bindings, const struct game *game, const struct action *action,
                 struct keys keys)
{
    int index = index_of(bindings, action);
    if (index < bindings->count)
        bindings->chosen[index] = bindings->chosen[--bindings->count];
    if (keys.codes[0] && bindings->count < MAX_BINDINGS)
        bindings->chosen[bindings->count++] = (struct binding){game, action, keys};
}
