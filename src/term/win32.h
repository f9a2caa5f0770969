/* win32-input-mode, by which Windows Terminal and Konsole report keys going down and up. */
#ifndef TERM_WIN32_H
#define TERM_WIN32_H

#include "base/utf8.h"
#include "term/sequence.h"

/* Zeroed, no key is down. */
struct win32 {
    bool heard;         /* a key has come in this form, so releases will too */
    key_code last_down; /* a further down of it is a repeat */
    unsigned high_surrogate;
};

/* For a record that has a virtual key. */
struct event win32_key(struct win32 *win32, const struct win32_record *record);

/*
 * A record without a virtual key carries text: from an input method or, on older consoles, a byte
 * of a mouse report or a reply. This gives it as UTF-8, to be decoded again, and returns its
 * length.
 */
size_t win32_text(struct win32 *win32, const struct win32_record *record,
                  char bytes[UTF8_MAX_BYTES]);

#endif
