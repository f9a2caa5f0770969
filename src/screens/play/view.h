/* Draws a match: the game's own view, and the bars, messages and cards around it. */
#ifndef SCREENS_PLAY_VIEW_H
#define SCREENS_PLAY_VIEW_H

#include "match/match.h"
#include "screen_parts/rivals.h"
#include "screens/play/appraisal.h"
#include "ui/screen.h"
#include "view/view.h"

struct play_view {
    const struct screen *screen; /* whose way back is shown */
    const struct bindings *bindings;
    const struct match *match;
    struct scene *scene;
    const char *news;                  /* for the title card, or NULL */
    const struct appraisal *appraisal; /* for the card of a win */
    bool has_ghost;
    bool offers_leaderboard;
    bool ends_pack;
    int audience;
    struct rivals rivals;   /* whose running order is shown, if they have one */
    struct attempt attempt; /* the player's own, for that order */
};

/* Returns where the field went. */
struct rectangle play_view_draw(const struct play_view *view, struct canvas *canvas);

#endif
