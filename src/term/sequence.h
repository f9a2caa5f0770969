/*
 * Translates one complete character or escape sequence from the terminal into an event. The decoder
 * finds where each one ends. Input that means nothing to us gives a key event for KEY_NONE.
 */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include <stddef.h>

#include "base/event.h"

/* Returns an event for a press of `key` that types no text. */
struct event event_for_key(key_code key);

/*
 * Returns an event for the press that sends the Unicode `character`, with its text if printable. An
 * ASCII capital gives the lower-case key.
 */
struct event event_for_character(uint32_t character);

/*
 * Returns the keypad key that has this `index` in the kitty keyboard protocol, or KEY_NONE. Indexes
 * 0 to 9 are the digits, and give the keys that those are without Num Lock.
 */
key_code keypad_key(unsigned index);

/* A key going down or up, as win32-input-mode reports it: CSI Vk ; Sc ; Uc ; Kd ; Cs ; Rc _ */
struct win32_record {
    unsigned virtual_key, scan_code; /* as Windows numbers them; 0 if there is none */
    unsigned unit;                   /* the text that it types, as one UTF-16 code unit */
    bool down;
    unsigned modifiers; /* the bits of Windows' control key state */
};

/* Parses a complete sequence into `record`. Returns false if it is not of win32-input-mode. */
bool sequence_win32_record(const char *bytes, size_t length, struct win32_record *record);

/* Returns the event for `bytes`, a CSI or SS3 sequence from its Esc to its final byte. */
struct event sequence_event(const char *bytes, size_t length);

/*
 * Returns an event for a further character of a kitty key sequence that types several. `index`
 * starts at 1, since sequence_event gives character 0. Past the last character the key is KEY_NONE.
 */
struct event sequence_more_text(const char *bytes, size_t length, int index);

#endif
