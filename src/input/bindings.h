/*
 * Which keys do what. The commands that work in every game are actions too, of the game NULL.
 * A key that the player has bound is taken from any action that has it only by default. An
 * action that is left with none gets a spare one.
 */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "core/game.h"

enum command {
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_RESTART,
    COMMAND_NEXT,
    COMMAND_MENU,
    COMMAND_QUIT,
    COMMAND_SCHEME,
    COMMAND_GHOST,
    COMMAND_PICTURE,
    COMMAND_NUMBERS,
    COMMAND_NONE,
};

#define COMMANDS_ID "command" /* stands where a game's id would */

enum { MAX_BINDINGS = 128 };

/* Unused places, at the end, are KEY_NONE. */
struct keys {
    key_code codes[ACTION_MAX_KEYS];
};

enum letters { LETTERS_WASD, LETTERS_ZQSD, LETTERS_HJKL };

/* Zeroed bindings are the defaults. */
struct bindings {
    enum letters letters; /* that move by default */
    struct binding {
        const struct game *game;
        const struct action *action;
        struct keys keys;
    } chosen[MAX_BINDINGS];
    int count;
};

extern const struct bindings default_bindings;

const struct action *actions_of(const struct game *game);
/* What stands for a default key: the letters that move change places with those of WASD. */
key_code binding_letter(const struct bindings *bindings, key_code key);
struct keys binding_defaults(const struct bindings *bindings, const struct action *action);
struct keys binding_keys(const struct bindings *bindings, const struct game *game,
                         const struct action *action);

/* These also take the digits that the keypad sends with Num Lock on. */
const struct action *binding_action(const struct bindings *bindings, const struct game *game,
                                    key_code key);
enum command binding_command(const struct bindings *bindings, key_code key);

/* Whether the player has bound this key to anything. */
bool binding_is_chosen(const struct bindings *bindings, key_code key);

/* The action, other than `action`, that has been promised this key, or NULL. */
const struct action *binding_rival(const struct bindings *bindings, const struct game *game,
                                   const struct action *action, key_code key);

/* With no keys, restores the default. */
void binding_set(struct bindings *bindings, const struct game *game, const struct action *action,
                 struct keys keys);

/* The key that the keypad would send with Num Lock off, for a digit. */
key_code key_without_num_lock(key_code key);

#endif
