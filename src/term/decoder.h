/*
 * Turns the bytes that a terminal sends into events. It takes legacy keys in both their forms,
 * the kitty keyboard protocol, win32-input-mode, the mouse, pasted text, focus changes and replies,
 * however the reads are split. Unknown sequences, strings and keys with Alt are dropped whole.
 */
#ifndef TERM_DECODER_H
#define TERM_DECODER_H

#include <stdbool.h>
#include <stddef.h>

#include "term/win32.h"

enum { DECODER_MAX_EVENTS = 64, DECODER_MAX_SEQUENCE = 400, DECODER_MAX_KNOWN = 16 };

/* In milliseconds. A lone Esc is a key, and must not lag. */
enum { ESCAPE_WAIT = 25 };

/* The start of a character or a sequence. */
struct pending {
    char bytes[DECODER_MAX_SEQUENCE];
    size_t length; /* counts on when a sequence outgrows `bytes` */
    char last;     /* the latest byte, whatever it belonged to */
};

/* A zeroed decoder is ready. */
struct decoder {
    struct pending plain;
    struct pending wrapped; /* of the text that came inside records of win32-input-mode */
    struct win32 win32;
    milliseconds last_byte;
    milliseconds escape_wait; /* for the rest of what starts with Esc; 0 for the shortest */
    bool pasting;
    char device_string[48]; /* the start of the latest one, which tells the terminal's name */
    struct {
        const char *sequence;
        key_code key;
    } known[DECODER_MAX_KNOWN];
    int known_count;
};

/* Adds a key from the terminal's description. The sequence must outlive the decoder. */
void decoder_learn(struct decoder *decoder, const char *sequence, key_code key);

/* These return the number of events that they stored. */
int decoder_feed(struct decoder *decoder, char byte, milliseconds now,
                 struct event events[DECODER_MAX_EVENTS]);
int decoder_expire(struct decoder *decoder, milliseconds now,
                   struct event events[DECODER_MAX_EVENTS]);

/* When to call decoder_expire if no more bytes come, or NEVER. */
milliseconds decoder_deadline(const struct decoder *decoder);

#endif
