/*
 * The interface that every screen implements: the menu, the editor, the help, and so on.
 *
 * The open screens form a stack (ui/stack.h), and only the top one is seen. A screen keeps its
 * state in a private struct whose first member is a struct screen. It is given all that it uses
 * when it is created, usually in a setup struct; what differs on a shared server comes from struct
 * app_options (app/app.h).
 *
 * Input and ticks (the steps of a game's clock) reach a screen through the hooks of its
 * screen_type, and it draws on a canvas (a grid of cells). To go anywhere else, it sets its
 * `navigation` (ui/navigation.h). A screen that closes can leave a result, such as a win, for the
 * screen that it uncovers. Work that can take longer than a frame runs as a task (tasks/task.h).
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/poll_set.h"
#include "input/keyboard.h"
#include "match/match.h"
#include "tasks/task.h"
#include "ui/navigation.h"
#include "ui/warning.h"
#include "widgets/key_list.h"

struct screen;

/* What closing screens pass to the screen that they uncover. Members left unset are zero. */
struct screen_result {
    const struct game *game; /* which of the five games they showed */
    const struct pack *pack; /* the pack (set of levels) that they showed */
    struct level_id lesson;  /* the lesson that they showed */
    struct path file;        /* the file that was edited */
    /* The inputs of the latest win; `show` may take them, and must then zero this member. */
    struct play win;
    bool win_is_assisted; /* that win had a hint, or was taken over from a replay */
    struct stroke stroke; /* the key that closed the help */
};

/*
 * How a screen is offered as the place to go back to, in the key bar of a screen opened from it. If
 * the link is zeroed, screen_leave goes to the menu instead.
 */
struct back_link {
    const char *label; /* such as N_("calendar") */
    key_code key;      /* a key that goes back, shown instead of the menu key; or KEY_NONE */
};

/* How fast a screen wants its ticks. Zeroed, it wants none, and the program can sleep. */
struct tick_rate {
    int speed; /* in percent of the usual rate */
    /* A real-time game is running, so a key needs no frame of its own: the next tick draws one. */
    bool in_real_time_play;
};

/*
 * The hooks and constants of one kind of screen. Hooks other than `stroke` and `draw` may be NULL.
 */
struct screen_type {
    /*
     * Called when the screen comes to the top, whether it is new or uncovered. A new screen starts
     * its loading here. `result` holds what any closed screens have left.
     */
    void (*show)(struct screen *screen, struct screen_result *result);

    /*
     * Stores what must be kept, fills in `result`, and frees what the screen owns. The stack frees
     * the screen's struct itself.
     */
    void (*close)(struct screen *screen, struct screen_result *result);

    /*
     * Handles a stroke: the press, repeat or release of a key. Not called while the screen awaits a
     * task.
     */
    void (*stroke)(struct screen *screen, const struct stroke *stroke);

    /* Handles a pointer event or a pasted character. Not called while the screen awaits a task. */
    void (*event)(struct screen *screen, const struct event *event);

    /*
     * Returns true while keys must reach `stroke` exactly as typed, even those that would quit or
     * save a picture of the screen. A text field needs this.
     */
    bool (*takes_all_keys)(const struct screen *screen);

    /* Returns how fast `tick` should be called now. Not called while the screen awaits a task. */
    struct tick_rate (*tick_rate)(const struct screen *screen);

    /* Advances the screen by one tick. Called only while `tick_rate` gives a speed above zero. */
    void (*tick)(struct screen *screen);

    /*
     * Collects the results of the screen's tasks, starts others, and adds any descriptor or
     * deadline of its own to `wait`. Returns true if the screen must be redrawn; the end of a task
     * causes a redraw anyway. Called before every frame and every sleep, unless the screen awaits a
     * task. It is also called between coming to the top, or ending a wait, and the next input, but
     * not between the other keys of one read.
     */
    bool (*update)(struct screen *screen, milliseconds now, struct poll_set *wait);

    /* Draws the screen. It may be called before the screen has finished loading. */
    void (*draw)(struct screen *screen, struct canvas *canvas);

    /*
     * Called when the player can no longer see or control the game, so that it can pause. `reason`
     * is a translated sentence, or NULL. It may be called before the screen has finished loading.
     */
    void (*interrupt)(struct screen *screen, enum pause_cause cause, const char *reason);

    /*
     * Stores unsaved work, because the program is about to be suspended or to end. It is called for
     * covered screens too, and may be called before the screen has finished loading.
     */
    void (*save)(struct screen *screen);

    /*
     * Called when the player wants to quit, for each screen from the top down, loaded or not.
     * Returns true if the screen must ask a question first; any screens above it are then closed.
     */
    bool (*delays_quitting)(struct screen *screen);

    /* Returns true if the terminal should report key releases now. */
    bool (*wants_releases)(const struct screen *screen);

    struct back_link back_link; /* how screens opened from this one lead back to it */
    /* The smallest terminal that the screen fits; 0 for SCREEN_MIN_COLUMNS or SCREEN_MIN_ROWS. */
    int min_columns, min_rows;
    /* Once loaded, `draw` covers every cell, so the canvas need not be cleared for each frame. */
    bool opaque;
};

/*
 * A function that is called when the wait for a task ends. `work` is the task's work struct, or
 * NULL if the task was cancelled or could not start. Whatever the function leaves in `work` is
 * freed afterwards.
 */
typedef void screen_continuation(struct screen *screen, void *work);

/* The part that all screens share. A new screen sets only `type`. */
struct screen {
    const struct screen_type *type;
    struct screen *below;              /* the next in the stack, or NULL; set by stack_push */
    struct tasks *tasks;               /* where to start tasks; set by stack_push */
    struct warning *warning;           /* where to show warnings; set by stack_push */
    struct navigation navigation;      /* a hook sets this to go to another screen */
    struct task *awaited;              /* the task that the screen awaits, or NULL; owned */
    screen_continuation *continuation; /* not NULL exactly while the screen awaits a task */
};

/*
 * Returns a heap copy of `initial`, a screen's private struct of `size` bytes, for stack_push.
 * Returns NULL if memory runs out.
 */
struct screen *screen_new(const void *initial, size_t size);

/*
 * Starts a task that the screen cannot go on without, as task_start does. The screen gets no input
 * or ticks until `continuation` has been called; ui/task_wait.h says what the player sees
 * meanwhile. If the task cannot start, a warning is shown and `continuation` gets NULL.
 * `continuation` is always called later, never from within this call, and not at all if the screen
 * is closed first.
 */
void screen_await(struct screen *screen, const struct task_type *type, void *work,
                  screen_continuation *continuation);

/*
 * Makes the screen await a task that is already running, as screen_await does for a new one. Takes
 * ownership of `*task`, and sets it to NULL. Any task that the screen awaited before is dropped.
 */
void screen_await_started(struct screen *screen, struct task **task,
                          screen_continuation *continuation);

/*
 * Requests to go back if the screen below has a back link, and otherwise to go to the menu. It is
 * for a screen that can be opened from several others.
 */
void screen_leave(struct screen *screen);

/* Returns the back link of the screen below `screen`, or a zeroed one if there is none. */
struct back_link screen_back_link(const struct screen *screen);

/*
 * Adds the keys that leave the screen to `keys`. That is the key in the back link of the screen
 * below or, if that link has no key, the keys for menu and quit.
 */
void screen_add_leaving_keys(const struct screen *screen, struct key_list *keys);

#endif
