/* Draws the screen of a contest. */
#ifndef SCREENS_CONTEST_VIEW_H
#define SCREENS_CONTEST_VIEW_H

#include "screens/contest/contents.h"
#include "widgets/list.h"

/* The screen's two lists. A narrow terminal shows only the one that the keys act on. */
enum contest_pane { PANE_OF_LEVELS, PANE_OF_PLAYERS, CONTEST_PANES };

/* All that is drawn. */
struct contest_view {
    struct contest_contents contents; /* its `ids` are NULL until it has been read */
    struct list lists[CONTEST_PANES];
    enum contest_pane pane; /* the one that the keys act on */
    time_t time;            /* the time that the clock is drawn for */
};

/* Draws the screen, and lays out its lists. */
void contest_view_draw(struct contest_view *view, struct canvas *canvas);

#endif
