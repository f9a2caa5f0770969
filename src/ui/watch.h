/* The screen that shows a replay, and lets the player take over from it. */
#ifndef UI_WATCH_H
#define UI_WATCH_H

#include "core/tape.h"
#include "core/view.h"

struct ui;

struct watch {
    struct replay replay;
    struct tape tape;
    struct scene scene;
    int speed;     /* an index into the speeds on offer */
    double credit; /* inputs that are due, but for their fraction */
    int ending_ticks;
    bool paused;
    bool helping;
    bool recording; /* nobody is at the keys, so none are shown */
};

extern const struct screen watch_screen;

/* Takes the replay over. Warns the player if it fails. */
bool watch_open(struct ui *ui, struct replay *replay);
void watch_free(struct watch *watch);

#endif
