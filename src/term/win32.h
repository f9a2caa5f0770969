/* Decodes win32-input-mode, in which Windows Terminal and Konsole report keys going down and up. */
#ifndef TERM_WIN32_H
#define TERM_WIN32_H

#include "base/utf8.h"
#include "term/sequence.h"

/* What is remembered from one record to the next. Zeroed, it knows of no key that is down. */
struct win32_decoder {
    bool key_seen;      /* a key has come in this mode, so releases will come too */
    key_code last_down; /* the latest physical key, while it is down; its next record repeats it */
    unsigned high_surrogate; /* the first half of an unfinished UTF-16 pair, or 0 */
};

/* Returns the event for a record that has a virtual key: a press, a repeat or a release. */
struct event win32_key(struct win32_decoder *win32, const struct win32_record *record);

/*
 * Stores the text of a record that has no virtual key in `bytes`, as UTF-8, and returns its length,
 * which may be 0. The caller must decode that text in turn: it comes from an input method or, on
 * older consoles, is one byte of a mouse report or a reply.
 */
size_t win32_text(struct win32_decoder *win32, const struct win32_record *record,
                  char bytes[UTF8_MAX_BYTES]);

#endif
