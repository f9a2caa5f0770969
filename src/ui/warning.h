/*
 * A message drawn over the bottom of whichever screen is open. A key or a click removes it, but not
 * in its first 1.5 seconds, so that a player who is busy typing still has time to read it.
 */
#ifndef UI_WARNING_H
#define UI_WARNING_H

#include "base/event.h"
#include "canvas/pen.h"

/* The current warning. A zeroed one shows nothing. */
struct warning {
    char text[2048];    /* "" if there is no warning */
    milliseconds since; /* when it appeared; NEVER from warning_set until warning_update */
};

/* Replaces the warning with a message formatted as by printf. */
void warning_set(struct warning *warning, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * If warning_set has been called since the last call, records `now` as the time at which the
 * warning appeared, and returns true. Otherwise returns false.
 */
bool warning_update(struct warning *warning, milliseconds now);

/*
 * Removes the warning if it has been up for long enough to be read. Call it for a key or a click.
 */
void warning_dismiss(struct warning *warning, milliseconds now);

/* Draws the warning, if there is one, just above the key bar. */
void warning_draw(const struct warning *warning, struct canvas *canvas);

#endif
