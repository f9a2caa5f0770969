/* Times as a command's user reads and types them, which is in the time zone that TZ names. */
#ifndef CONSOLE_LOCAL_TIME_H
#define CONSOLE_LOCAL_TIME_H

#include <stdbool.h>
#include <time.h>

/* A time as a string, in a struct so that it can be returned by value. */
struct time_text {
    char text[32];
};

/* Formats a time as "2026-12-24 19:30:00", which spreadsheets read. It is "-" on failure. */
struct time_text local_time_text(time_t moment);

/*
 * Parses "19:30", which is on the day of `now`, or "2026-12-24T19:30", where a space may stand for
 * the T. Returns false for any other text.
 */
bool local_time_read(const char *text, time_t now, time_t *moment);

#endif
