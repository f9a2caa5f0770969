#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

static void drop_cut_character(char *text, size_t length)
{
    size_t last = length;
    while (last > 0 && utf8_is_continuation(text[last - 1]))
        last--;
    if (last > 0 && utf8_length(text[last - 1]) > length - last + 1)
        text[last - 1] = '\0';
}

static bool only_joins(const char *format)
{
    for (; *format; format++) {
        if (*format == '%' && *++format != 's')
            return false;
    }
    return true;
}

/* As vsnprintf, which is slow to set out for the dozens of labels in each frame. */
static size_t join(char *text, size_t size, const char *format, va_list arguments)
{
    size_t length = 0;
    for (; *format && length < size; format++) {
        if (*format != '%') {
            text[length++] = *format;
            continue;
        }
        for (const char *part = va_arg(arguments, const char *); *part && length < size; part++)
            text[length++] = *part;
        format++;
    }
    text[length < size ? length : size - 1] = '\0';
    return length;
}

void text_format_list(char *text, size_t size, const char *format, va_list arguments)
{
    long length = only_joins(format) ? (long)join(text, size, format, arguments)
                                     : vsnprintf(text, size, format, arguments);
    if (length < 0)
        text[0] = '\0';
    else if ((size_t)length >= size)
        drop_cut_character(text, size - 1);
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
