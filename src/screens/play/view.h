/*
 * Draws the play screen: the game's own view, the bars and messages around it, and the cards (the
 * pop-up boxes of text for the title, a pause and the end).
 */
#ifndef SCREENS_PLAY_VIEW_H
#define SCREENS_PLAY_VIEW_H

#include "match/match.h"
#include "screen_parts/rivals.h"
#include "screens/play/novelties.h"
#include "screens/play/win_summary.h"
#include "ui/screen.h"
#include "view/view.h"

/* Everything that one frame shows. All pointers are borrowed. */
struct play_view {
    const struct screen *screen; /* decides which keys are shown for leaving */
    const struct bindings *bindings;
    const struct match *match;
    struct scene *scene;
    const char *title_message;         /* shown first on the title card; or NULL */
    struct novelties novelties;        /* what the title card explains */
    const struct win_summary *summary; /* needed only when the end card is shown */
    /* A stored play is shown as a ghost figure, so a pause lists the key that hides it. */
    bool has_ghost;
    bool offers_leaderboard; /* the key for the leaderboard is listed at the end */
    bool ends_pack;          /* the pack's totals come next, not another level */
    int watchers;            /* how many visitors are watching */
    struct rivals rivals; /* the opponents, whose ranking is drawn if they have a `draw_ranking` */
    struct attempt attempt; /* the player's own attempt, which is passed to `rivals.draw_ranking` */
};

/*
 * Draws one frame. Returns the rectangle of the field (the area in which the game is drawn), or an
 * empty one if the title card covers the field.
 */
struct rectangle play_view_draw(const struct play_view *view, struct canvas *canvas);

#endif
