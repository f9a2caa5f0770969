/* What one whole character or escape sequence means. An event for KEY_NONE means nothing. */
#ifndef TERM_SEQUENCE_H
#define TERM_SEQUENCE_H

#include <stddef.h>

#include "base/event.h"

struct event event_for_key(key_code key);
struct event event_for_character(uint32_t character);

/* `bytes` is a CSI or SS3 sequence, from its Esc to its final byte. */
struct event sequence_event(const char *bytes, size_t length);

#endif
