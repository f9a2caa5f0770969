/* Text in fixed arrays, and ASCII tests that no locale can change. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

/* How many texts have been cut so far. The tests hold every language to none. */
extern atomic_int text_cuts;

/* Like snprintf, but text that does not fit is cut between characters, never inside one. */
void text_format(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_format_list(char *text, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
void text_append(char *text, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

/* Appends the `index`th of `count` choices so that together they read "a, b or c". */
void text_append_choice(char *text, size_t size, const char *choice, size_t index, size_t count);

/* Whether it is UTF-8 that holds no control code. */
bool text_is_printable(const char *text);

bool text_ends_with(const char *text, const char *ending);

/* Orders as people do: 2 before 10, and without regard to ASCII case. Only equals give 0. */
int text_compare_naturally(const char *a, const char *b);

/* What ends `words` as a sentence: the language's full stop, or nothing after a question. */
const char *text_stop(const char *words);

static inline bool ascii_is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline int ascii_lower(int character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline bool ascii_is_letter(int character)
{
    return ascii_lower(character) >= 'a' && ascii_lower(character) <= 'z';
}

#endif
