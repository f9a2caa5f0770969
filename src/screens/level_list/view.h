/* Draws the level list, with a preview of the chosen entry beside it and a caption below. */
#ifndef SCREENS_LEVEL_LIST_VIEW_H
#define SCREENS_LEVEL_LIST_VIEW_H

#include "screens/level_list/entries.h"
#include "tasks/task.h"
#include "widgets/key_list.h"
#include "widgets/list.h"
#include "widgets/preview.h"

/* All that is needed to draw one frame of the level list. It owns nothing. */
struct level_list_view {
    const struct game *game; /* the chosen entry's; NULL if a bad level names no game */
    const struct pack *pack;
    int today; /* today's date, as level_id_daily takes it */
    const struct bindings *bindings;
    const struct list_entries *entries; /* must not be empty */
    struct list *list;                  /* the choice and the scrolling; drawing lays it out */
    struct preview *preview;
    const struct task *preview_task; /* is replaying a saved game for the preview; or NULL */
    bool may_edit;                   /* the chosen entry can be opened in the editor */
    bool has_leaderboard;            /* the chosen entry has a leaderboard */
};

/* Draws the whole of the level list's screen. */
void level_list_draw(const struct level_list_view *view, struct canvas *canvas);

#endif
