/* Builds and draws lists that say which key does what, according to the player's key bindings. */
#ifndef WIDGETS_KEY_LIST_H
#define WIDGETS_KEY_LIST_H

#include "canvas/pen.h"
#include "input/bindings.h"
#include "input/scheme.h"

/* The sizes of a list and of its entries. */
enum {
    KEY_LIST_MAX = 16,    /* the most entries in a list; any more are ignored */
    KEY_LABEL_GAP = 2,    /* the blank columns between entries */
    KEY_LABEL_SIZE = 128, /* the bytes for an entry's label */
};

/* Decides which entries a key bar keeps when it has no room for all. */
enum key_priority {
    KEY_PRIORITY_NORMAL,
    KEY_PRIORITY_HIGH,     /* kept before the normal ones */
    KEY_PRIORITY_LOW,      /* dropped first */
    KEY_PRIORITY_OBVIOUS,  /* normal, but low in a narrow bar; for keys that anyone would guess */
    KEY_PRIORITY_WAY_BACK, /* kept before all others, but normal on a screen of under 80 columns */
};

/* One entry of a list: one or more keys, and what they do. */
struct key_label {
    char keys[40];              /* as displayed, such as "Esc" or "←→" */
    char label[KEY_LABEL_SIZE]; /* translated */
    enum key_priority priority;
};

/* A list of keys. To start one, set `bindings` and zero the rest. There is nothing to free. */
struct key_list {
    const struct bindings *bindings; /* where the keys of commands and actions are looked up */
    struct key_label items[KEY_LIST_MAX];
    int count;
    bool omits_hint; /* key_list_add_game leaves out the key that asks for a hint */
};

/* Returns an entry of normal priority, with copies of the texts. `label` is already translated. */
struct key_label key_label_new(const char *keys, const char *label);

/* Appends an entry of normal priority, with copies of the texts. `label` is already translated. */
void key_list_add(struct key_list *list, const char *keys, const char *label);

/* Appends Esc, as the key that leaves the screen. `label` is already translated. */
void key_list_add_escape(struct key_list *list, const char *label);

/* Sets the priority of the entry that was added last. The list must not be empty. */
void key_list_set_priority(struct key_list *list, enum key_priority priority);

/*
 * Appends the first key that is bound to `command`, if any. If `label` is NULL, the command's own
 * label is used. Pause and help get a high priority, because the player can find all other keys
 * through them. The menu is the way back, and quitting has a low priority. Returns whether an entry
 * was added.
 */
bool key_list_add_command(struct key_list *list, enum command command, const char *label);

/* Appends the game's first action of a kind, if there is one and a key is bound to it. */
void key_list_add_action(struct key_list *list, const struct game *game, enum action_kind kind);

/*
 * Appends those of a game's actions that have a key and apply under `scheme`, which is the way that
 * key presses become held inputs. Adjacent actions with the same help text share one entry. With
 * `in_full`, an entry has all the keys of its actions, and their help text. Otherwise it has one
 * key for each action, and their short label; actions without a label are then left out.
 */
void key_list_add_game(struct key_list *list, const struct game *game, enum scheme scheme,
                       bool in_full);

/* Returns the columns that an entry takes, without the gap after it. */
int key_label_width(const struct canvas *canvas, const struct key_label *entry);

/*
 * Writes an entry, and leaves the pen (the place at which to write) where the next one goes. If the
 * entry is for a single key, clicking on it acts as pressing that key.
 */
void key_label_write(struct pen *pen, const struct key_label *entry);

/* Writes the entries one to a row, with their labels aligned, and leaves the pen below them. */
void key_list_draw_table(struct pen *pen, const struct key_list *list);

/* Writes the entries side by side, on as many rows as they need, and leaves the pen below them. */
void key_list_draw_wrapped(struct pen *pen, const struct key_list *list);

#endif
