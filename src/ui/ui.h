/*
 * Runs the stack of screens: events and ticks go in, and a canvas comes out. It does not know the
 * terminal, and is told the time, so tests can drive every screen on a clock of their own.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "host/live/presence.h"
#include "input/lag.h"
#include "store/settings.h"
#include "ui/idle.h"
#include "ui/stack.h"
#include "ui/waiting.h"

/* Turns the top screen's answer into pushes and pops. It may take what the answer holds. */
typedef void ui_router(void *context, struct answer *answer);

struct ui {
    /* Set these before ui_open. */
    const struct settings *settings;
    struct store *store; /* whose messages are shown; or NULL */
    bool saves_pictures; /* in that store */
    struct idle idle;
    ui_router *route;
    void *context;
    struct presence *presence; /* on a host; or NULL */

    struct stack stack;
    struct tasks tasks;
    struct keyboard keyboard;
    struct lag lag;
    const struct canvas *drawn; /* NULL once what it shows may be out of date */
    struct warning warning;
    struct waiting waiting;
    milliseconds now;
    bool has_drawn;
    milliseconds busy_since;    /* NEVER unless a task is running */
    milliseconds progress_time; /* when its progress is next drawn */
    int columns, rows;
    bool wants_picture;
    bool finished;
};

/* Starts with no screen. Sets errno on failure. */
bool ui_open(struct ui *ui);
/* Closes the screens, which saves what is unsaved, and ends their tasks. */
void ui_close(struct ui *ui);

/* Call before each event and tick, with the age of the picture that the player then sees. */
void ui_measure_lag(struct ui *ui, milliseconds age, milliseconds now);

void ui_event(struct ui *ui, const struct event *event);
void ui_resize(struct ui *ui, int columns, int rows);
void ui_interrupt(struct ui *ui, const char *reason);
/* Call before the program is stopped. */
void ui_save(struct ui *ui);

/*
 * Call before drawing and sleeping. It takes in what tasks and the store have to tell, and adds
 * what should end the sleep. Returns whether there is anything new to draw.
 */
bool ui_update(struct ui *ui, milliseconds now, struct poll_set *wait);
/* Call after the sleep. */
void ui_wake(struct ui *ui, const struct poll_set *wait);

bool ui_wants_releases(const struct ui *ui);
struct pace ui_pace(const struct ui *ui);
void ui_tick(struct ui *ui, milliseconds now);

/* A frame before this time would most likely show a task's result missing, and so flicker. */
milliseconds ui_frame_time(const struct ui *ui);
void ui_draw(struct ui *ui, struct canvas *canvas);

#endif
