/* Which key does what, and how to tell the player so. */
#ifndef UI_BINDINGS_H
#define UI_BINDINGS_H

#include "core/game.h"
#include "store/settings.h"

enum command {
    COMMAND_PAUSE,
    COMMAND_HELP,
    COMMAND_RESTART,
    COMMAND_NEXT,
    COMMAND_MENU,
    COMMAND_QUIT,
    COMMAND_SCHEME,
    COMMAND_NONE,
};

enum { MAX_HINTS = 16 };

struct hint {
    char keys[40];
    char label[40];
};

/* A zeroed list is empty. */
struct hints {
    struct hint items[MAX_HINTS];
    int count;
};

/* With Num Lock on, the keypad sends digits. This gives the key that it would send with it off. */
key_code key_without_num_lock(key_code key);

/* The direction of a key in a menu, or 0. */
input_bits key_direction(key_code key);

enum command binding_command(key_code key);
const struct action *binding_action(const struct game *game, key_code key);

void hints_add(struct hints *hints, const char *keys, const char *label);

/* With NULL for `label`, the command's own. */
void hints_add_command(struct hints *hints, enum command command, const char *label);

/* Adds the game's first action of a kind, if it has one. */
void hints_add_action(struct hints *hints, const struct game *game, enum action_kind kind);

/* Adds a game's actions: briefly, or `in_full` with every key. */
void hints_add_game(struct hints *hints, const struct game *game, enum scheme scheme, bool in_full);

#endif
