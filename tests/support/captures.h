/* Timed bytes from real terminals, as kept in data/keys, and what the decoder makes of them. */
#ifndef SUPPORT_CAPTURES_H
#define SUPPORT_CAPTURES_H

#include "base/event.h"

/* The most events in a recording, and the time in milliseconds at which its times start. */
enum { RECORDING_MAX_EVENTS = 512, RECORDING_START = 10000 };

/* Decoded events, each with its time. */
struct recording {
    struct event events[RECORDING_MAX_EVENTS];
    int count;
};

/*
 * Decodes `text`, whose lines are milliseconds, a tab, and the bytes of one read with backslash
 * escapes.
 */
void recording_decode(struct recording *recording, const char *text);

/* Decodes the file data/keys/NAME.txt. */
void recording_load(struct recording *recording, const char *name);

#endif
