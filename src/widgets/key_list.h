/* Tells the player which key does what, as they are bound now. */
#ifndef WIDGETS_KEY_LIST_H
#define WIDGETS_KEY_LIST_H

#include "canvas/pen.h"
#include "input/bindings.h"
#include "input/scheme.h"

enum { KEY_LIST_MAX = 16, KEY_LABEL_GAP = 2, KEY_LABEL_SIZE = 128 };

/* Which keys a bar without room for all gives up. */
enum key_need { NEED_USUAL, NEED_VITAL, NEED_LEAST };

struct key_label {
    char keys[40];
    char label[KEY_LABEL_SIZE];
    enum key_need need;
};

/* Start one as {bindings}. */
struct key_list {
    const struct bindings *bindings;
    struct key_label items[KEY_LIST_MAX];
    int count;
    bool omits_hint; /* from the actions of a game */
};

/* These take a label that is already translated. */
struct key_label key_label_new(const char *keys, const char *label);
void key_list_add(struct key_list *list, const char *keys, const char *label);

/* Marks the key that was added last. */
void key_list_mark(struct key_list *list, enum key_need need);

/* With NULL for `label`, the command's own. Pausing and the help are vital: they lead to the rest.
 */
void key_list_add_command(struct key_list *list, enum command command, const char *label);

/* Adds the game's first action of a kind, if it has one. */
void key_list_add_action(struct key_list *list, const struct game *game, enum action_kind kind);

/* Adds a game's actions: briefly, or `in_full` with every key. */
void key_list_add_game(struct key_list *list, const struct game *game, enum scheme scheme,
                       bool in_full);

int key_label_width(const struct canvas *canvas, const struct key_label *entry);
/* Leaves the pen where the next one goes. A click on the label of a single key stands for that key.
 */
void key_label_write(struct pen *pen, const struct key_label *entry);

/* One to a row; or side by side, on as many rows as it takes. Both leave the pen below. */
void key_list_draw_table(struct pen *pen, const struct key_list *list);
void key_list_draw_wrapped(struct pen *pen, const struct key_list *list);

#endif
