/* Changes a binding so that no action is left without a key, and stores the change. */
#ifndef UI_REBIND_H
#define UI_REBIND_H

#include "ui/ui.h"

/* These put what happened, or why nothing did, in `answer`. `game` is NULL for the commands. */
void rebind(struct ui *ui, const struct game *game, const struct action *action, key_code key,
            char *answer, size_t size);
void rebind_to_defaults(struct ui *ui, const struct game *game, char *answer, size_t size);

#endif
