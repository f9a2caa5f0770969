#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

void text_format_list(char *text, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(text, size, format, arguments);
    if (length < 0)
        text[0] = '\0';
    else if ((size_t)length >= size)
        text[utf8_whole_length(text, size - 1)] = '\0';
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
    const char *separator = index + 1 == count ? " or " : ", ";
    text_append(text, size, "%s%s", index == 0 ? "" : separator, choice);
}

const char *text_plural(long count)
{
    return count == 1 ? "" : "s";
}

const char *text_stop(const char *words)
{
    return text_ends_with(words, "?") ? "" : ".";
}

bool text_ends_with(const char *text, const char *ending)
{
    size_t length = strlen(text);
    return length >= strlen(ending) && strcmp(text + length - strlen(ending), ending) == 0;
}
