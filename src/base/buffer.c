#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/utf8.h"

static bool make_room(struct buffer *buffer, size_t more)
{
    if (buffer->failed)
        return false;
    char *bytes = array_reserve(buffer->bytes, &buffer->capacity, buffer->length + more + 1, 1);
    if (bytes)
        buffer->bytes = bytes;
    buffer->failed = !bytes;
    return bytes != NULL;
}

void buffer_add(struct buffer *buffer, const char *bytes, size_t length)
{
    if (!make_room(buffer, length))
        return;
    if (length > 0)
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_add_character(struct buffer *buffer, uint32_t character)
{
    char bytes[UTF8_MAX_BYTES];
    buffer_add(buffer, bytes, utf8_encode(character, bytes));
}

void buffer_add_number(struct buffer *buffer, long long value, int decimals)
{
    char digits[32];
    char *start = digits + sizeof digits;
    bool is_negative = value < 0;
    for (int count = 0; value != 0 || count <= decimals; count++, value /= 10) {
        if (count == decimals && count > 0)
            *--start = '.';
        *--start = (char)('0' + llabs(value % 10));
    }
    if (is_negative)
        *--start = '-';
    buffer_add(buffer, start, (size_t)(digits + sizeof digits - start));
}

void buffer_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(buffer, (size_t)length)) {
        buffer->failed = true;
        return;
    }
    va_start(arguments, format);
    text_format_list(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void buffer_add_printable(struct buffer *buffer, const char *text)
{
    const char *end = text + strlen(text);
    while (text < end) {
        const char *start = text;
        if (utf8_is_printable(utf8_next(&text, end))) {
            buffer_add(buffer, start, (size_t)(text - start));
            continue;
        }
        for (; start < text; start++)
            buffer_format(buffer, "\\x%02X", (unsigned char)*start);
    }
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->bytes ? buffer->bytes : "";
}

uint64_t buffer_hash(const struct buffer *buffer)
{
    return hash_bytes(HASH_START, buffer->bytes, buffer->length);
}

void buffer_truncate(struct buffer *buffer, size_t length)
{
    if (length >= buffer->length)
        return;
    buffer->length = length;
    buffer->bytes[length] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
