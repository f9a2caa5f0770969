/* libunistring's UTF-8 functions for plain `char`, and which characters are safe to show. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_BYTES = 4, UTF8_REPLACEMENT = 0xFFFD, UTF8_INVALID = 0x110000 };

static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* `length`, less any last character whose remaining bytes have yet to come. */
size_t utf8_whole_length(const char *text, size_t length);

/*
 * Returns the character at `*text`, which is before `end`, and moves past it. A malformed,
 * overlong or surrogate form is UTF8_INVALID, and one byte long.
 */
uint32_t utf8_next(const char **text, const char *end);

/* Returns the number of bytes written, which is 0 for a number that is no character. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* False for half of a UTF-16 pair, and for what lies beyond Unicode. */
static inline bool utf8_is_character(uint32_t number)
{
    return number < UTF8_INVALID && (number < 0xD800 || number > 0xDFFF);
}

/* False for whatever would command a terminal or reorder the text around it. */
bool utf8_is_printable(uint32_t character);

#endif
