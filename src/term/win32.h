/*
 * Decodes win32-input-mode, in which Windows Terminal reports keys going down and up.
 *
 * A record in this mode does not prove that releases are real. Under a terminal that lacks the
 * mode, the console of Windows obeys the request itself. It then makes up a release with each
 * character, and passes arrows on with none. So releases are believed only once one comes later
 * than its press.
 */
#ifndef TERM_WIN32_H
#define TERM_WIN32_H

#include "base/utf8.h"
#include "term/sequence.h"

/* What is remembered from one record to the next. Zeroed, it knows of no key that is down. */
struct win32_decoder {
    bool has_real_releases;  /* releases are believed to tell when keys go up */
    int instant_releases;    /* how many releases in a row have come together with their press */
    milliseconds press_time; /* when a key last went down, not counting repeats */
    key_code last_down; /* the latest physical key, while it is down; its next record repeats it */
    unsigned high_surrogate; /* the first half of an unfinished UTF-16 pair, or 0 */
};

/*
 * Returns the event for a record that has a virtual key and came at `now`: a press, a repeat or a
 * release. Updates `has_real_releases`.
 */
struct event win32_key(struct win32_decoder *win32, const struct win32_record *record,
                       milliseconds now);

/*
 * Stores the text of a record that has no virtual key in `bytes`, as UTF-8, and returns its length,
 * which may be 0. The caller must decode that text in turn: it comes from an input method or, on
 * older consoles, is one byte of a mouse report or a reply.
 */
size_t win32_text(struct win32_decoder *win32, const struct win32_record *record,
                  char bytes[UTF8_MAX_BYTES]);

#endif
