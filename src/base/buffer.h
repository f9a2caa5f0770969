/*
 * Growing text. A zeroed buffer is empty. Running out of memory sets `failed` and makes further
 * additions do nothing, so a writer checks once, at its end.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdint.h>

#include "base/text.h"

struct buffer {
    char *bytes; /* NULL before the first addition, NUL-terminated after it */
    size_t length;
    size_t capacity;
    bool failed;
};

void buffer_add(struct buffer *buffer, const char *bytes, size_t length);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_add_character(struct buffer *buffer, uint32_t character);
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds text that came from outside, with \xNN for each byte that is not safe to show. */
void buffer_add_printable(struct buffer *buffer, const char *text);

/* The contents as a string, never NULL. */
const char *buffer_text(const struct buffer *buffer);

/* Tells whether contents have changed. It is no defence against forgery. */
uint64_t buffer_hash(const struct buffer *buffer);
void buffer_truncate(struct buffer *buffer, size_t length);
void buffer_free(struct buffer *buffer);

#endif
