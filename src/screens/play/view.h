/* Draws a match: the game's own view, and the bars, messages and cards around it. */
#ifndef SCREENS_PLAY_VIEW_H
#define SCREENS_PLAY_VIEW_H

#include "core/view.h"
#include "match/match.h"
#include "ui/screen.h"

struct play_view {
    const struct screen *screen; /* whose way back is shown */
    const struct bindings *bindings;
    const struct match *match;
    struct scene *scene;
    const char *news;    /* for the title card, or NULL */
    const char *verdict; /* for the card of a win, or NULL */
    bool has_ghost;
    bool offers_leaderboard;
};

/* Returns where the field went. */
struct rectangle play_view_draw(const struct play_view *view, struct canvas *canvas);

#endif
