/*
 * The interface behind which every screen stands. A screen's private struct starts with a
 * `struct screen`. Events and ticks come in through its hooks; a canvas and an answer go out.
 */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "base/poll_set.h"
#include "input/keyboard.h"
#include "tasks/task.h"
#include "ui/answer.h"
#include "ui/warning.h"
#include "widgets/key_list.h"

struct screen;

/* What closing screens tell the one that they uncover. Zeroed, it is nothing. */
struct screen_result {
    const struct game *game; /* that they were about */
    const struct pack *pack; /* or NULL */
    struct path file;        /* that was edited */
    struct play win;         /* the latest; whoever wants it takes it over */
    struct stroke stroke;    /* that closed the help */
};

/* How the screens above one lead back to it. Zeroed, they lead to the menu instead. */
struct way_back {
    const char *label; /* marked with N_ */
    key_code key;      /* a key of its own, shown in place of the menu's */
};

/* Zeroed, a screen is at rest, and the program sleeps. */
struct pace {
    int speed;      /* of its ticks, in percent of the usual rate */
    bool in_action; /* a real-time game is running, so the next tick will draw any key's effect */
};

/* Hooks other than `stroke` and `draw` may be NULL. */
struct screen_type {
    /* It has come to the top, when new or uncovered. Its loading starts here. */
    void (*show)(struct screen *screen, struct screen_result *result);
    /* Frees what it holds, after storing what must be kept. */
    void (*close)(struct screen *screen, struct screen_result *result);

    /* None of the hooks in this group is called while the screen awaits a task. */
    void (*stroke)(struct screen *screen, const struct stroke *stroke);
    /* An event of the pointer, or a character of pasted text. */
    void (*event)(struct screen *screen, const struct event *event);
    /* Whether every key goes to `stroke` now, even those that quit or take a picture. */
    bool (*captures)(const struct screen *screen);
    struct pace (*pace)(const struct screen *screen);
    void (*tick)(struct screen *screen);
    /*
     * Called before every frame and every sleep: takes in what its tasks have finished, starts
     * others, and adds any descriptor or deadline of its own. Returns whether to draw again, which
     * the end of a task brings about anyway.
     */
    bool (*update)(struct screen *screen, milliseconds now, struct poll_set *wait);

    /* These may come at any time, before its loading has finished too. */
    void (*draw)(struct screen *screen, struct canvas *canvas);
    /* The player can no longer see or steer, for the reason given. */
    void (*interrupt)(struct screen *screen, const char *reason);
    /* The program is about to be stopped. */
    void (*save)(struct screen *screen);
    /* The player wants to quit. True if this screen, even a covered one, must ask something first.
     */
    bool (*delays_quitting)(struct screen *screen);

    /* Whether it wants to hear of key releases now. */
    bool (*wants_releases)(const struct screen *screen);

    struct way_back way_back;
    int least_columns, least_rows; /* if it needs more than the smallest screen */
    bool opaque; /* once loaded, `draw` covers every cell, which spares thirty clearings a second */
};

/* `work` is NULL if the task was cancelled or could not start. What is left in it is then freed. */
typedef void screen_continuation(struct screen *screen, void *work);

/* The stack fills this in when the screen is pushed. */
struct screen {
    const struct screen_type *type;
    struct screen *below;
    struct tasks *tasks;
    struct warning *warning;
    struct answer answer; /* a hook sets this to go anywhere */
    struct task *awaited;
    screen_continuation *then; /* not NULL while it awaits a task */
};

/* Returns a copy of a screen's private struct, ready to be pushed; or NULL. */
struct screen *screen_new(const void *initial, size_t size);

/*
 * Starts a task that the screen cannot go on without; ui/waiting.h tells what the player sees
 * meanwhile. Other work is simply started with task_start.
 */
void screen_await(struct screen *screen, const struct task_type *type, void *work,
                  screen_continuation *then);
/* The same for a task that is already running. It takes the task over, and sets it to NULL. */
void screen_await_started(struct screen *screen, struct task **task, screen_continuation *then);

/* For a screen that can be reached from several others: leaving it, and the keys to show for that.
 */
void screen_leave(struct screen *screen, const struct game *game);
struct way_back screen_way_back(const struct screen *screen);
void screen_add_leaving_keys(const struct screen *screen, struct key_list *keys);

#endif
