/*
 * Which keys perform which actions.
 *
 * Each game has its own actions. The commands, which work in every game, are actions too: wherever
 * a function here takes a `game`, NULL selects the commands.
 *
 * An action has default keys, unless the player has chosen others for it. A chosen key is taken
 * away from any action that has it only by default. An action that is then left with no key gets a
 * fallback key that nothing else uses, as long as one is left.
 */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "core/game.h"

/* The commands, in the order of actions_of(NULL). */
enum command {
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_RESTART,
    COMMAND_NEXT, /* go to the next level */
    COMMAND_MENU,
    COMMAND_QUIT,
    COMMAND_SCHEME,  /* switch the key scheme (input/scheme.h) */
    COMMAND_GHOST,   /* show or hide the ghost, the figure that replays an earlier attempt */
    COMMAND_PICTURE, /* save the screen to a file */
    COMMAND_NUMBERS, /* show or hide the game's internal numbers */
    COMMAND_NONE,
};

/* What stands in place of a game's id in the name of a command's setting. */
#define COMMANDS_ID "command"

/* The most actions for which the player can choose keys. */
enum { MAX_BINDINGS = 128 };

/* The keys of one action. Unused entries come last, and are KEY_NONE. */
struct keys {
    key_code codes[ACTION_MAX_KEYS];
};

/* The sets of letters that can serve as the default direction keys. */
enum letters { LETTERS_WASD, LETTERS_ZQSD, LETTERS_HJKL };

/* The player's choices of keys. Zeroed, every action has its default keys. */
struct bindings {
    enum letters letters;
    /* The actions for which the player has chosen keys, each with those keys. */
    struct binding {
        const struct game *game; /* NULL for a command */
        const struct action *action;
        struct keys keys;
    } chosen[MAX_BINDINGS];
    int count; /* entries of `chosen` in use */
};

/* Bindings in which the player has chosen nothing. */
extern const struct bindings default_bindings;

/* Returns the actions of `game`, or the commands for NULL. The array ends with a NULL name. */
const struct action *actions_of(const struct game *game);

/*
 * Translates a default key, which assumes WASD, for the chosen set of letters. The two sets swap
 * places: with HJKL, 'a' gives 'h' and 'h' gives 'a'. Any other key is returned unchanged.
 */
key_code binding_letter(const struct bindings *bindings, key_code key);

/* Returns the default keys of `action`, each translated by binding_letter. */
struct keys binding_defaults(const struct bindings *bindings, const struct action *action);

/*
 * Returns the keys in force for `action`, which must be one of actions_of(game): the chosen ones,
 * or else the defaults that are still free, or else a fallback key. The set is empty if no fallback
 * key is free.
 */
struct keys binding_keys(const struct bindings *bindings, const struct game *game,
                         const struct action *action);

/*
 * Returns the action of `game` that `key` performs, or NULL. A digit that is bound to nothing
 * counts as its key on the keypad.
 */
const struct action *binding_action(const struct bindings *bindings, const struct game *game,
                                    key_code key);

/* Returns the command that `key` performs, as binding_action finds it, or COMMAND_NONE. */
enum command binding_command(const struct bindings *bindings, key_code key);

/* Returns true if the player has chosen `key` for any command, or any action of any game. */
bool binding_is_chosen(const struct bindings *bindings, key_code key);

/* Returns `key` if the player has chosen it for anything, and otherwise key_in_latin(key). */
key_code binding_in_latin(const struct bindings *bindings, key_code key);

/*
 * Returns an action other than `action` for which the player has chosen `key`, or NULL. Actions of
 * two different games do not conflict, but a command conflicts with those of every game.
 */
const struct action *binding_conflict(const struct bindings *bindings, const struct game *game,
                                      const struct action *action, key_code key);

/*
 * Makes `keys` the player's choice for `action`; an empty set restores the default. It does not
 * check for conflicts, and ignores a choice beyond MAX_BINDINGS.
 */
void binding_set(struct bindings *bindings, const struct game *game, const struct action *action,
                 struct keys keys);

/*
 * For a digit from 1 to 9, returns what that key of the keypad sends with Num Lock off. Any other
 * key is returned unchanged.
 */
key_code key_without_num_lock(key_code key);

#endif
