/*
 * The screens, driven as the loop drives them, but on a clock of the test's own. Tests send events,
 * and read the canvas and the stored files.
 */
#ifndef SUPPORT_UI_FIXTURE_H
#define SUPPORT_UI_FIXTURE_H

#include "app/app.h"
#include "support/captures.h"
#include "support/keys.h"
#include "support/plans.h"
#include "widgets/page.h"

/* The date that the screens take for today, until `days_later` is set. */
enum { FIXTURE_DATE = 20270203 };

/* The program under test, with its clock and its canvas. */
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

/* Calls fixture_open, and then lifts the title card if that covers the level. */
void fixture_play_level(const char *level);

/* Quits, if need be, and starts on the screen that `first` leads to. */
void fixture_start(struct navigation first);

/* Quits, if need be, and starts in the editor on one of the test's files. */
void fixture_edit(const char *name);

/* Quits, if need be, and starts a visit that asks for a shipped level's id, or NULL for nothing. */
void fixture_visit(struct host host, const char *level);

/* Closes the screens and the store, if they are open. */
void fixture_quit(void);

/* Returns whether the screens have asked to end the program. */
bool fixture_has_ended(void);

/* One turn of the loop, which sleeps for a moment if a task is running. Returns whether one is. */
bool fixture_update(void);

/* Lets the tasks and the store finish, and takes in what they have to tell. */
void fixture_settle(void);

/* Changes the terminal's size. */
void fixture_resize(int columns, int rows);

/* Makes the terminal one that reports key releases. */
void fixture_report_releases(void);

/* Returns the pace of ticks that the top screen asks for. */
struct tick_rate fixture_tick_rate(void);

/* Runs one tick, without moving the clock. */
void fixture_tick(void);

/* Moves the clock on, and runs the ticks that fall due. */
void fixture_wait(milliseconds duration);

/* Delivers an event at the present time. */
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

/* Whether the screen has the title of the shipped level with this id. */
bool fixture_shows_level(const char *id);

/* Returns the column in which a text first appears, which it must. */
int fixture_column_of(const char *text);

/* Returns the row in which a text first appears, which it must. */
int fixture_row_of(const char *text);

/* Saves as a hang-up would, and returns the newest save's text. It lasts until the next call. */
const char *fixture_saved(void);

/* Works as fixture_saved does, but returns only the save's inputs, on one line. */
const char *fixture_log(void);

/* Fails, and shows the screen, unless `part` is on it. */
#define ASSERT_SCREEN(part)                                                                        \
    do {                                                                                           \
        const char *screen = fixture_screen();                                                     \
        ASSERT_HOLDS(screen, part);                                                                \
    } while (0)

/* Fails, and shows the screen, unless fixture_says finds the text. */
#define ASSERT_SAYS(text)                                                                          \
    REQUIRE(fixture_says(text), "no '%s' in:\n%.3000s", text, fixture_screen())

/* Fails, and shows the screen, unless fixture_shows_level finds the level. */
#define ASSERT_LEVEL(id) REQUIRE(fixture_shows_level(id), "not %s:\n%.3000s", id, fixture_screen())

#endif
