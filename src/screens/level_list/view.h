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
    /* The chosen entry's game; NULL for an invalid level that names no game. */
    const struct game *game;
    const struct pack *pack;
    int today;      /* today's date, as YYYYMMDD */
    int difficulty; /* of the next random level */
    const struct bindings *bindings;
    const struct list_entries *entries; /* must not be empty */
    struct list *list;                  /* the choice and the scrolling; drawing lays it out */
    struct preview *preview;
    /* The task that replays a saved game for the preview, or NULL. */
    const struct task *preview_task;
    bool is_hosted;       /* the player is a visitor, who has no use for the name of a file */
    bool may_edit;        /* the chosen entry can be opened in the editor */
    bool has_leaderboard; /* the chosen entry has a leaderboard */
};

/* Draws the whole of the level list's screen. */
void level_list_draw(const struct level_list_view *view, struct canvas *canvas);

#endif
