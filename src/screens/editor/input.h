/* What keys and the mouse do in the editor. */
#ifndef SCREENS_EDITOR_INPUT_H
#define SCREENS_EDITOR_INPUT_H

#include "screens/editor/state.h"

/* The key bar and the help are made from this table, which ends with a zeroed entry. */
extern const struct editor_key {
    key_code key;
    editor_command *act;
    const char *label; /* for the key bar, or NULL */
    const char *help;  /* NULL for the keys of a dial, which has its own */
    bool repeats;
} editor_keys[];

/* NULL if the key does nothing for this game. */
const char *editor_key_help(const struct editor_key *entry, const struct game *game);

void editor_stroke(struct screen *screen, const struct stroke *stroke);
void editor_event(struct screen *screen, const struct event *event);

#endif
