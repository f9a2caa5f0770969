/* Handles keys and the mouse in the level editor. */
#ifndef SCREENS_EDITOR_INPUT_H
#define SCREENS_EDITOR_INPUT_H

#include "screens/editor/state.h"
#include "widgets/key_list.h"

/* One of the editor's command keys. */
struct editor_key {
    key_code key;
    editor_command *command;
    const char *label; /* untranslated text for the key bar, or NULL if it is not shown there */
    /* Untranslated; NULL for [ and ], whose help comes from the game's time_cycle. */
    const char *help;
    enum key_priority priority; /* of `label`, in a key bar that has no room for all */
    bool repeats;               /* holding the key down repeats the command */
    bool (*is_offered)(const struct editor *editor); /* NULL if the key always works */
};

/* The command keys, ending with a zeroed entry. The key bar and the help are made from them. */
extern const struct editor_key editor_keys[];

/* Returns whether a key does anything in this editor, with its game and its host. */
bool editor_key_is_offered(const struct editor_key *entry, const struct editor *editor);

/* Returns the translated help for a key that is offered in a level of `game`. */
const char *editor_key_help(const struct editor_key *entry, const struct game *game);

/* Handles a key event, according to the editor's mode. This is the screen's `stroke` hook. */
void editor_stroke(struct screen *screen, const struct stroke *stroke);

/*
 * Handles a click, a drag, a button's release or a pasted character. This is the screen's `event`
 * hook.
 */
void editor_event(struct screen *screen, const struct event *event);

#endif
