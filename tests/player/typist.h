/* A keyboard and its terminal: keys go down and up, and bytes come out. */
#ifndef PLAYER_TYPIST_H
#define PLAYER_TYPIST_H

#include "base/buffer.h"
#include "base/event.h"

/* The milliseconds before a held key repeats: on most desktops, and by default in X. */
enum { TYPIST_USUAL_DELAY = 500, TYPIST_X_DELAY = 660 };

/* The keys that are down. Initialise it as {repeat_delay}. */
struct typist {
    /* 0 for a terminal that reports releases, by the kitty keyboard protocol. */
    milliseconds repeat_delay;
    key_code repeating; /* the key last pressed, while it is down */
    milliseconds repeat_time;
    bool shift; /* is down */
};

/* Stands for Shift in typist_press and typist_release. It is that key's code in kitty. */
enum { TYPIST_SHIFT = 57441 };

/* Presses a key, and appends what the terminal sends to `bytes`. */
void typist_press(struct typist *typist, key_code key, milliseconds now, struct buffer *bytes);

/* Releases a key, and appends anything that the terminal sends to `bytes`. */
void typist_release(struct typist *typist, key_code key, struct buffer *bytes);

/* Appends a repeat of the held key to `bytes`, if one is due. Call it every millisecond. */
void typist_repeat(struct typist *typist, milliseconds now, struct buffer *bytes);

#endif
