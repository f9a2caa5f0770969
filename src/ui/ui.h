/*
 * All that the player sees: events and ticks go in, and a canvas comes out. Nothing here knows the
 * terminal or reads a clock, so tests can drive every screen.
 */
#ifndef UI_UI_H
#define UI_UI_H

#include "canvas/canvas.h"
#include "core/catalogue.h"
#include "store/settings.h"
#include "ui/editor/editor.h"
#include "ui/errand.h"
#include "ui/key_test.h"
#include "ui/leaderboard.h"
#include "ui/level_list.h"
#include "ui/match.h"
#include "ui/menu.h"
#include "ui/options.h"
#include "ui/visit.h"
#include "ui/watch.h"

enum { UI_MIN_COLUMNS = 80, UI_MIN_ROWS = 24 };

/* What has been found out about the terminal and the link. */
struct connection {
    const char *terminal_type;
    int round_trip; /* in milliseconds; negative until the terminal has answered */
    int rate;       /* in bytes a second; 0 if too fast to tell */
};

/* Hooks other than `stroke` and `draw` may be NULL. */
struct screen {
    void (*stroke)(struct ui *ui, const struct stroke *stroke);
    /* Whether every key goes to `stroke` now, even those that quit or take a picture. */
    bool (*captures)(const struct ui *ui);
    void (*paste)(struct ui *ui, uint32_t character);
    void (*click)(struct ui *ui, int column, int row);
    void (*drag)(struct ui *ui, int column, int row);
    bool (*wants_ticks)(const struct ui *ui);
    void (*tick)(struct ui *ui);
    /* The player can no longer see or steer, for the reason given. */
    void (*interrupt)(struct ui *ui, const char *reason);
    void (*draw)(struct ui *ui, struct canvas *canvas);
    bool opaque; /* `draw` covers every cell, so thirty clearings a second can be spared */
};

struct ui {
    const struct catalogue *catalogue;
    struct store *store; /* or NULL */
    struct host *host;   /* NULL unless this is a visit to one */
    int (*today)(void);  /* calendar_today, unless a test fixes the date */
    struct settings settings;
    struct connection connection;
    struct keyboard keyboard;
    const struct screen *screen;
    struct menu menu;
    struct level_list level_list;
    struct options options;
    struct match match;
    struct watch watch;
    struct key_test key_test;
    struct editor editor;
    struct visit visit;
    struct leaderboard_page leaderboard;
    struct runner *runner; /* NULL unless an errand is under way */
    int columns, rows;
    char
        warning[2048]; /* shown over any screen until it has had time to be read, and a key comes */
    milliseconds warning_time;
    bool wants_picture;
    bool finished;
};

/* Starts with no screen: open the menu, a match or the key test next. */
void ui_start(struct ui *ui, const struct catalogue *catalogue, struct store *store);

/* Saves what is unsaved and frees what the screens hold. Open another next. */
void ui_close_screens(struct ui *ui);
/* From a match or a replay: back to the editor or leaderboard where it began, or else the menu. */
void ui_leave(struct ui *ui, const struct game *game);
bool ui_has_way_back(const struct ui *ui); /* to one of the first two */
void ui_hint_leaving(const struct ui *ui, struct key_list *keys_shown);
void ui_save(struct ui *ui);

/*
 * Call after drawing: saves if that is due, and takes in hints, errands and the store's messages.
 * Returns whether there is one to draw, and brings `*wake` forward while more may come.
 */
bool ui_tend(struct ui *ui, milliseconds now, milliseconds *wake);

void ui_event(struct ui *ui, const struct event *event);
void ui_resize(struct ui *ui, int columns, int rows);
void ui_interrupt(struct ui *ui, const char *reason);

/* At rest nothing wants ticks, and the program sleeps. */
bool ui_wants_ticks(const struct ui *ui);
void ui_tick(struct ui *ui);

/* How fast ticks should come, in percent of the usual rate. */
int ui_speed(const struct ui *ui);

/* Whether a real-time game is running, so that its next tick will draw any key's effect. */
bool ui_in_action(const struct ui *ui);

void ui_draw(struct ui *ui, struct canvas *canvas);
void ui_warn(struct ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

enum command ui_command(const struct ui *ui, key_code key);

/* A press, or what only timing calls a repeat: outside action, no typed key may be lost. */
bool ui_is_typed(const struct ui *ui, const struct stroke *stroke);

/* The key scheme in force: never SCHEME_AUTO. */
enum scheme ui_scheme(const struct ui *ui);
void ui_next_scheme(struct ui *ui);

/* Lets go of everything, and takes up the scheme in force. */
void ui_reset_controls(const struct ui *ui, struct controls *controls);

#endif
