/* The screens, driven as the loop drives them, but on a clock of the test's own. Tests send events,
 * and read the canvas and the stored files. */
#ifndef SUPPORT_UI_FIXTURE_H
#define SUPPORT_UI_FIXTURE_H

#include "app/app.h"
#include "support/captures.h"
#include "support/keys.h"
#include "support/plans.h"
#include "widgets/page.h"

enum { FIXTURE_DATE = 20270203 };

extern struct fixture {
    struct app app;
    struct store store;
    struct canvas canvas;
    milliseconds now;
    int days_later; /* how far the date is past FIXTURE_DATE */
    long ticks;
    milliseconds lag; /* the age of the picture, as the link would measure it */
    bool hasty;       /* keys and ticks do not wait for the tasks that they start */
} fixture;

/* Quits, if need be, and starts on a shipped level's id, a plan's text, or the menu for NULL. */
void fixture_open(const char *level);
/* The same for a level, and then lifts its title card if that covers it. */
void fixture_play_level(const char *level);
/* The same, for any first screen. */
void fixture_start(struct navigation first);
/* The same, in the editor on one of the test's files. */
void fixture_edit(const char *name);
/* The same, as a visitor to a host who asks for a shipped level's id, or for nothing. */
void fixture_visit(struct host host, const char *level);
void fixture_quit(void);
bool fixture_has_ended(void);

/* One turn of the loop, which sleeps for a moment if a task is running. Returns whether one is. */
bool fixture_update(void);
/* Lets the tasks and the store finish, and takes in what they have to tell. */
void fixture_settle(void);

void fixture_resize(int columns, int rows);

/* Makes the terminal one that reports key releases. */
void fixture_report_releases(void);

struct tick_rate fixture_tick_rate(void);
void fixture_tick(void);
void fixture_wait(milliseconds duration);
void fixture_event(struct event event);

/*
 * Types bytes as one read, long after whatever came before. As in the loop, all its keys are
 * delivered before any screen is updated.
 */
void fixture_type(const char *bytes);

/* Types bytes as fixture_type does, but at the same time as the keys before them. */
void fixture_type_now(const char *bytes);

/* Plays a recording's events at their times, from now. */
void fixture_play(const struct recording *recording);

/* The screen as text. It lasts until the next call. */
const char *fixture_screen(void);
/* Whether the screen has a text, even one that is broken over several rows. */
bool fixture_says(const char *text);
bool fixture_shows_level(const char *id);
/* Where a text first appears, which it must. */
int fixture_column_of(const char *text);
int fixture_row_of(const char *text);

/* Saves as a hang-up would, and gives the newest save: its text, or its inputs on one line. These
 * last until the next call. */
const char *fixture_saved(void);
const char *fixture_log(void);

#define ASSERT_SCREEN(part)                                                                        \
    do {                                                                                           \
        const char *screen = fixture_screen();                                                     \
        ASSERT_HOLDS(screen, part);                                                                \
    } while (0)
#define ASSERT_SAYS(text)                                                                          \
    REQUIRE(fixture_says(text), "no '%s' in:\n%.3000s", text, fixture_screen())
#define ASSERT_LEVEL(id) REQUIRE(fixture_shows_level(id), "not %s:\n%.3000s", id, fixture_screen())

#endif
