/* Draws the level list. */
#ifndef SCREENS_LEVEL_LIST_VIEW_H
#define SCREENS_LEVEL_LIST_VIEW_H

#include "screens/level_list/entries.h"
#include "tasks/task.h"
#include "widgets/key_list.h"
#include "widgets/list.h"
#include "widgets/preview.h"

struct level_list_view {
    const struct game *game; /* of the chosen entry; in a pack from files, it may be NULL */
    const struct pack *pack;
    int today;
    const struct bindings *bindings;
    const struct entries *entries;
    struct list *list;
    struct preview *preview;
    const struct task *seeking;     /* that will move the preview on, or NULL */
    bool may_edit, has_leaderboard; /* the chosen entry */
};

void level_list_draw(const struct level_list_view *view, struct canvas *canvas);

#endif
