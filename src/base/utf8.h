/* Wraps libunistring's UTF-8 functions for plain `char`, and says what is safe to show. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Constants of the encoding. */
enum {
    UTF8_MAX_BYTES = 4,        /* in one character */
    UTF8_REPLACEMENT = 0xFFFD, /* the character that is shown in place of invalid bytes */
    UTF8_INVALID = 0x110000,   /* what utf8_next returns for invalid bytes; it is beyond Unicode */
};

/* Returns whether the byte is the second, third or fourth of a character. */
static inline bool utf8_is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Returns `length`, less the bytes of an incomplete character at the end of the text. */
size_t utf8_whole_length(const char *text, size_t length);

/*
 * Returns the character at `*text`, which must be before `end`, and moves `*text` past it. For a
 * malformed, overlong or surrogate form, returns UTF8_INVALID and moves on by one byte.
 */
uint32_t utf8_next(const char **text, const char *end);

/* Encodes a character, with no NUL. Returns the count of bytes, or 0 if it is no character. */
size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES]);

/* Returns whether the number is within Unicode and is not a UTF-16 surrogate. */
static inline bool utf8_is_character(uint32_t number)
{
    return number < UTF8_INVALID && (number < 0xD800 || number > 0xDFFF);
}

/*
 * Returns whether a character is safe to send to a terminal. Control codes, line separators, codes
 * that reorder the text around them, and numbers that are no character are not.
 */
bool utf8_is_printable(uint32_t character);

/*
 * Returns the ASCII character for its full-width form, which a Japanese keyboard types: ':' for
 * U+FF1A, and a space for U+3000. Returns any other character unchanged.
 */
uint32_t utf8_narrow(uint32_t character);

#endif
