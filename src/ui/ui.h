/*
 * The user interface as a whole. It passes events and ticks (the steps of a game's clock) to the
 * top screen, carries out that screen's navigation, and draws it on a canvas (a grid of cells). It
 * also does what is common to all screens: quitting, scrolling long texts, clicks on key labels,
 * warnings, saving a picture of the screen, and the message for a terminal that is too small.
 *
 * It neither uses the terminal nor reads a clock, so tests can drive every screen in simulated
 * time. Nor does it sleep: app/loop.c has the only sleep, and ui_update adds the descriptors and
 * deadlines of the tasks, the store and the top screen to the poll_set for it.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "host/live/presence.h"
#include "input/lag.h"
#include "store/settings.h"
#include "ui/idle.h"
#include "ui/stack.h"
#include "ui/task_wait.h"

/*
 * A function that pushes and pops screens to carry out the top screen's navigation. It may take
 * ownership of what the navigation holds; the rest is freed afterwards.
 */
typedef void ui_router(void *context, struct navigation *navigation);

/* The state of the user interface. It must not be moved after ui_open. */
struct ui {
    /* The caller sets these members before ui_open, and owns what they point to. */
    const struct settings *settings;
    struct store *store; /* the stored files, whose messages are shown as warnings; or NULL */
    bool saves_pictures; /* the player may save pictures of the screen in `store` */
    bool limits_lag;     /* the lag setting cannot exceed what is measured, as wins are ranked */
    struct idle_timer idle;
    ui_router *route;
    void *context; /* passed to `route` */
    /* Shows this visit to a host's other visitors; NULL except on a shared server. */
    struct presence *presence;

    struct screen_stack stack;
    struct tasks tasks;
    struct keyboard keyboard;
    struct lag lag; /* how far the frame that the player sees is behind the game */
    /* The canvas of the latest frame, for clicks and scrolling; NULL after a navigation. */
    const struct canvas *drawn;
    struct canvas *canvas; /* the same, but kept after a navigation; NULL before the first frame */
    struct warning warning;
    struct task_wait task_wait;
    milliseconds now;           /* the time of the latest event or update */
    bool needs_update;          /* the top screen is new or has just ended a wait */
    milliseconds busy_since;    /* since when tasks have been running; NEVER if none is */
    milliseconds progress_time; /* when the tasks' progress is next redrawn */
    int columns, rows;          /* the terminal's size */
    bool wants_picture;         /* the next frame is to be saved as a picture */
    bool finished;              /* the program should end */
};

/*
 * Sets up an interface with no screen; push one before passing it events or drawing it. Returns
 * false and sets errno on failure.
 */
bool ui_open(struct ui *ui);

/* Closes every screen, which stores its unsaved work, and cancels and waits for all tasks. */
void ui_close(struct ui *ui);

/*
 * Records `age`, which is how many milliseconds ago the frame that the player sees at `now` was
 * drawn. The lag setting may override `age`, but only lower it if `limits_lag` is set. Call it
 * before events and ticks.
 */
void ui_measure_lag(struct ui *ui, milliseconds age, milliseconds now);

/*
 * Handles one event from the terminal. Input is queued while the top screen awaits a task. Does
 * nothing once `finished` is set.
 */
void ui_event(struct ui *ui, const struct event *event);

/* Records the terminal's new size, and interrupts the top screen if it no longer fits. */
void ui_resize(struct ui *ui, int columns, int rows);

/*
 * Notifies the top screen that the player cannot see or control it, so that a game pauses. `reason`
 * is a translated sentence to show, or NULL.
 */
void ui_interrupt(struct ui *ui, enum pause_cause cause, const char *reason);

/*
 * Makes every open screen store its unsaved work. Call it before the program is suspended or ends.
 */
void ui_save(struct ui *ui);

/*
 * Collects finished tasks and the store's messages, updates the top screen, and adds to `wait` all
 * that should end the next sleep. Returns true if there is anything new to draw. Call it before
 * drawing and sleeping. It may change the top screen, and it sets `finished` if the player quits or
 * the idle limit is reached.
 */
bool ui_update(struct ui *ui, milliseconds now, struct poll_set *wait);

/* Drains the pipes by which the tasks and the store end a sleep. Call it after polling `wait`. */
void ui_wake(struct ui *ui, const struct poll_set *wait);

/*
 * Returns until when a program that is ending should go on calling ui_update, so that keys which
 * were typed ahead of a task still act. Returns 0 if there are none.
 */
milliseconds ui_typed_ahead_deadline(const struct ui *ui);

/* Returns true if the top screen wants key releases now, unless the player chose to guess them. */
bool ui_wants_releases(const struct ui *ui);

/*
 * Returns how fast to call ui_tick. The speed is 0 while the top screen awaits a task or does not
 * fit the terminal, and once `finished` is set.
 */
struct tick_rate ui_tick_rate(const struct ui *ui);

/*
 * Advances the top screen by one tick, and carries out any navigation that it requests. Does
 * nothing if ui_tick_rate gives a speed of 0.
 */
void ui_tick(struct ui *ui, milliseconds now);

/*
 * Returns the time before which no frame should be drawn, which may be in the past. An earlier
 * frame would probably lack the result of a quick task, and so flicker.
 */
milliseconds ui_earliest_frame_time(const struct ui *ui);

/*
 * Draws the top screen, with any progress dialog and warning, or only a message if the terminal is
 * too small. If `wants_picture` is set, it also saves the frame, without the warning. The interface
 * keeps a pointer to `canvas`, which it uses for later events.
 */
void ui_draw(struct ui *ui, struct canvas *canvas);

#endif
