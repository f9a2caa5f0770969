/* Tells the player which key does what, as they are bound now. */
#ifndef UI_HINTS_H
#define UI_HINTS_H

#include "store/settings.h"

enum { MAX_HINTS = 16 };

struct hint {
    char keys[40];
    char label[40];
};

/* Start one as {bindings}. */
struct hints {
    const struct bindings *bindings;
    struct hint items[MAX_HINTS];
    int count;
};

void hints_add(struct hints *hints, const char *keys, const char *label);

/* With NULL for `label`, the command's own. */
void hints_add_command(struct hints *hints, enum command command, const char *label);

/* Adds the game's first action of a kind, if it has one. */
void hints_add_action(struct hints *hints, const struct game *game, enum action_kind kind);

/* Adds a game's actions: briefly, or `in_full` with every key. */
void hints_add_game(struct hints *hints, const struct game *game, enum scheme scheme, bool in_full);

#endif
