/*
 * Turns the bytes that a terminal sends into events, however the reads split them.
 *
 * It understands traditional keys in their CSI and SS3 forms, the kitty keyboard protocol,
 * win32-input-mode, the mouse, pasted text, loss of focus, and replies to our queries. Unknown
 * sequences, control strings and keys with Alt are dropped whole.
 *
 * The getch of ncurses is not used because it splits unknown sequences into keys, waits a second
 * after Esc, and spins after a hang-up.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stdbool.h>
#include <stddef.h>

#include "term/win32.h"

/* The sizes of the decoder's arrays. */
enum {
    DECODER_MAX_EVENTS = 64,    /* events that one call can produce */
    DECODER_MAX_SEQUENCE = 400, /* bytes in a sequence; a longer one is dropped */
    DECODER_MAX_KNOWN = 16      /* keys that decoder_learn can add */
};

/* The default wait, in milliseconds, before an Esc that nothing follows counts as the Esc key. */
enum { ESCAPE_WAIT = 25 };

/* The bytes so far of a UTF-8 character or an escape sequence that is not yet complete. */
struct partial_input {
    char bytes[DECODER_MAX_SEQUENCE];
    size_t length; /* keeps counting when a sequence outgrows `bytes` */
    char last;     /* the latest byte received, even if it completed something */
};

/* What is remembered from one byte to the next. A zeroed decoder is ready for use. */
struct decoder {
    struct partial_input plain;   /* from the terminal's own byte stream */
    struct partial_input wrapped; /* from text that came inside records of win32-input-mode */
    struct win32_decoder win32;
    milliseconds last_byte_time;
    milliseconds escape_wait; /* how long to wait after a lone Esc; 0 means ESCAPE_WAIT */
    bool pasting;             /* the start of a bracketed paste has come, but not yet its end */
    /* The start of the latest DCS string received, in which a terminal reports its name. */
    char device_string[48];
    /* The keys that decoder_learn has added. */
    struct {
        const char *sequence;
        key_code key;
    } known[DECODER_MAX_KNOWN];
    int known_count;
};

/*
 * Makes `sequence`, a string from terminfo, decode as `key`. The string must outlive the decoder.
 * Does nothing if it is NULL or not an escape sequence, or if the table is full.
 */
void decoder_learn(struct decoder *decoder, const char *sequence, key_code key);

/* Takes one byte, received at `now`. Stores the events that it completes and returns how many. */
int decoder_feed(struct decoder *decoder, char byte, milliseconds now,
                 struct event events[DECODER_MAX_EVENTS]);

/*
 * Gives up on unfinished input if decoder_deadline has come: a lone Esc becomes the Esc key, a
 * paste ends, and anything else is dropped. Returns the number of events stored.
 */
int decoder_expire(struct decoder *decoder, milliseconds now,
                   struct event events[DECODER_MAX_EVENTS]);

/* Returns when to call decoder_expire if no more bytes come, or NEVER if nothing is unfinished. */
milliseconds decoder_deadline(const struct decoder *decoder);

#endif
