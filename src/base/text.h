/* Strings in arrays of a fixed size, and tests of ASCII characters that ignore the locale. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/*
 * Has the compiler check the calls of a printf-like function. `string` is the position of the
 * format among the parameters, and `first` that of the first value, or 0 for a va_list.
 */
#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

/*
 * Counts the strings that were too long for their array. The functions below add to it, and the
 * tests require 0 in every language.
 */
extern atomic_int text_truncations;

/* Formats like snprintf, but truncates only between UTF-8 characters, never inside one. */
void text_format(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Formats like vsnprintf, but truncates only between UTF-8 characters, never inside one. */
void text_format_list(char *text, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

/* Appends formatted text to the string in `text`, an array of `size` bytes, as far as it fits. */
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Appends choice number `index`, from 0, of `count`, so that together they read "a, b or c". */
void text_append_choice(char *text, size_t size, const char *choice, size_t index, size_t count);

/* Returns whether `text` is valid UTF-8 in which every character passes utf8_is_printable. */
bool text_is_printable(const char *text);

/* Returns whether `text` begins with `prefix`. */
static inline bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* Returns whether `ending` is a suffix of `text`. */
bool text_ends_with(const char *text, const char *ending);

/* Removes `ending` from `text` if it ends with that, and returns whether it did. */
bool text_remove_ending(char *text, const char *ending);

/*
 * Compares like strcmp, but orders numbers by value (2 before 10) and ignores ASCII case. strcmp
 * breaks ties, so only identical strings give 0.
 */
int text_compare_naturally(const char *a, const char *b);

/*
 * Returns the punctuation to put after `words` to end a sentence: the current language's full stop,
 * or "" if they already end with a question mark or a Japanese full stop.
 */
const char *text_full_stop(const char *words);

/* Returns whether the character is one of 0 to 9. */
static inline bool ascii_is_digit(int character)
{
    return character >= '0' && character <= '9';
}

/* Returns A to Z in lower case, and any other character unchanged. */
static inline int ascii_lower(int character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

/* Returns whether the character is one of A to Z or a to z. */
static inline bool ascii_is_letter(int character)
{
    return ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z';
}

#endif
