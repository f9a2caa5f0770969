#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/utf8.h"

atomic_int text_truncations;

void text_format_list(char *text, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(text, size, format, arguments);
    if (length < 0) {
        text[0] = '\0';
    } else if ((size_t)length >= size) {
        text[utf8_whole_length(text, size - 1)] = '\0';
        text_truncations++;
    }
}

void text_format(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, size, format, arguments);
    va_end(arguments);
}

void text_append(char *text, size_t size, const char *format, ...)
{
    size_t length = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text + length, size - length, format, arguments);
    va_end(arguments);
}

void text_append_choice(char *text, size_t size, const char *choice, size_t index, size_t count)
{
    const char *separator = index + 1 == count ? C_("list", " or ") : C_("list", ", ");
    text_append(text, size, "%s%s", index == 0 ? "" : separator, choice);
}

const char *text_full_stop(const char *words)
{
    bool is_ended =
        text_ends_with(words, "?") || text_ends_with(words, "？") || text_ends_with(words, "。");
    return is_ended ? "" : C_("end of a sentence", ".");
}

bool text_is_printable(const char *text)
{
    for (const char *end = text + strlen(text); text < end;) {
        /* Nearly all text is ASCII, which needs no decoding. */
        if (*text >= ' ' && *text <= '~')
            text++;
        else if (!utf8_is_printable(utf8_next(&text, end)))
            return false;
    }
    return true;
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}

bool text_remove_ending(char *text, const char *ending)
{
    if (!text_ends_with(text, ending))
        return false;
    text[strlen(text) - strlen(ending)] = '\0';
    return true;
}

/* Compares the runs of digits at `*a` and `*b` by value, and moves both pointers past them. */
static int compare_numbers(const char **a, const char **b)
{
    const char *first = *a + strspn(*a, "0");
    const char *second = *b + strspn(*b, "0");
    size_t first_length = strspn(first, "0123456789");
    size_t second_length = strspn(second, "0123456789");
    *a = first + first_length;
    *b = second + second_length;
    if (first_length != second_length)
        return first_length < second_length ? -1 : 1;
    return memcmp(first, second, first_length);
}

int text_compare_naturally(const char *a, const char *b)
{
    int order = 0;
    for (const char *left = a, *right = b; order == 0 && (*left || *right);) {
        if (ascii_is_digit(*left) && ascii_is_digit(*right))
            order = compare_numbers(&left, &right);
        else
            order = ascii_lower((unsigned char)*left++) - ascii_lower((unsigned char)*right++);
    }
    return order ? order : strcmp(a, b);
}
