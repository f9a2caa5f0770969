/*
 * A string that grows as text is appended. Running out of memory sets `failed` and makes further
 * additions do nothing, so a writer checks only once, at its end.
 */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdint.h>

#include "base/text.h"

/* A growing string. A zeroed buffer is empty; release it with buffer_free. */
struct buffer {
    char *bytes;   /* NULL before the first addition, NUL-terminated after it */
    size_t length; /* in bytes, without the NUL */
    size_t capacity;
    bool failed; /* an addition failed, so the contents are incomplete */
};

/* Appends `length` bytes. */
void buffer_add(struct buffer *buffer, const char *bytes, size_t length);

/* Appends a NUL-terminated string. */
void buffer_add_text(struct buffer *buffer, const char *text);

/* Appends a Unicode character as UTF-8. A number that is no character adds nothing. */
void buffer_add_character(struct buffer *buffer, uint32_t character);

/*
 * Appends a whole number, with a point before its last `decimals` digits, of which there may be up
 * to 18. It is for output with hundreds of numbers, where printf would take most of the time.
 */
void buffer_add_number(struct buffer *buffer, long long value, int decimals);

/* Appends text that is formatted as by printf. */
void buffer_format(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends untrusted text, with \xNN for each byte that is not safe to show on a terminal. */
void buffer_add_printable(struct buffer *buffer, const char *text);

/*
 * Returns the contents as a string, never NULL, even if the buffer has `failed`. It is valid until
 * the buffer next changes.
 */
const char *buffer_text(const struct buffer *buffer);

/* Returns a hash of the contents, for noticing a change. It is no defence against forgery. */
uint64_t buffer_hash(const struct buffer *buffer);

/* Shortens the contents to `length` bytes, if they are longer. It does not clear `failed`. */
void buffer_truncate(struct buffer *buffer, size_t length);

/* Frees the contents and leaves the buffer zeroed, ready for use. */
void buffer_free(struct buffer *buffer);

#endif
