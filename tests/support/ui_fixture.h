/* The screens, driven as the loop drives them, but on a clock of the test's own. */
#ifndef TESTS_SUPPORT_UI_FIXTURE_H
#define TESTS_SUPPORT_UI_FIXTURE_H

#include "support/captures.h"
#include "support/keys.h"
#include "support/plans.h"
#include "ui/ui.h"

enum { FIXTURE_DATE = 20270203 };

extern struct fixture {
    struct ui ui;
    struct store store;
    struct canvas canvas;
    milliseconds now;
    long ticks;
    bool hasty; /* keys and ticks do not wait for the errands that they start */
} fixture;

/* Quits, if need be, and starts on a shipped level's id, a plan's text, or the menu for NULL. */
void fixture_open(const char *level);
/* The same, as a visitor to a host who asks for a shipped level's id, or for nothing. */
void fixture_visit(struct host host, const char *level);
void fixture_quit(void);

/* Lets the store finish, and takes in its messages. */
void fixture_settle(void);
void fixture_await_errands(void);

/* Wins the level being played, by its own play. */
void fixture_win(void);

void fixture_resize(int columns, int rows);

/* Makes the terminal one that reports key releases. */
void fixture_report_releases(void);

void fixture_wait(milliseconds duration);
void fixture_event(struct event event);

/* Types bytes as one read, long after whatever came before, unless `fixture_type_now`. */
void fixture_type(const char *bytes);
void fixture_type_now(const char *bytes);

/* Plays a recording's events at their times, from now. */
void fixture_play(const struct recording *recording);

/* The screen as text. It lasts until the next call. */
const char *fixture_screen(void);

/* The inputs logged so far, as in a plan but on one line. It lasts until the next call. */
const char *fixture_log(void);

#define ASSERT_SCREEN(part)                                                                        \
    do {                                                                                           \
        const char *screen = fixture_screen();                                                     \
        ASSERT_HOLDS(screen, part);                                                                \
    } while (0)

#endif
