/* What one whole character or escape sequence means. An event for KEY_NONE means nothing. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include <stddef.h>

#include "base/event.h"

struct event event_for_key(key_code key);
struct event event_for_character(uint32_t character);

/* By kitty's order, which starts with the digits. Those give the keys that they are without Num
 * Lock. */
key_code keypad_key(unsigned index);

/* CSI Vk ; Sc ; Uc ; Kd ; Cs ; Rc _, of win32-input-mode. */
struct win32_record {
    unsigned virtual_key, scan_code;
    unsigned unit; /* of UTF-16 */
    bool down;
    unsigned modifiers;
};

/* False if the sequence is something else. */
bool sequence_win32_record(const char *bytes, size_t length, struct win32_record *record);

/* `bytes` is a CSI or SS3 sequence, from its Esc to its final byte. */
struct event sequence_event(const char *bytes, size_t length);

/* One key of the kitty protocol can type several characters. This gives those from index 1 on. */
struct event sequence_more_text(const char *bytes, size_t length, int index);

#endif
