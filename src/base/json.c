#include "base/json.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

/* Writes what precedes a value: a comma if one is needed, and the member's name if it has one. */
static void begin_value(struct buffer *json, const char *name)
{
    if (json->length > 0 && !strchr("{[\n", json->bytes[json->length - 1]))
        buffer_add_text(json, ",");
    if (!name)
        return;
    buffer_add_text(json, "\"");
    buffer_add_text(json, name);
    buffer_add_text(json, "\":");
}

void json_open(struct buffer *json, const char *name, char bracket)
{
    begin_value(json, name);
    buffer_add(json, &bracket, 1);
}

void json_close(struct buffer *json, char bracket)
{
    buffer_add(json, &bracket, 1);
}

void json_integer(struct buffer *json, const char *name, long value)
{
    begin_value(json, name);
    buffer_add_number(json, value, 0);
}

void json_boolean(struct buffer *json, const char *name, bool value)
{
    begin_value(json, name);
    buffer_add_text(json, value ? "true" : "false");
}

void json_number(struct buffer *json, const char *name, double value)
{
    char digits[32];
    for (int precision = DBL_DIG; precision <= DBL_DECIMAL_DIG; precision++) {
        text_format(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    begin_value(json, name);
    buffer_add_text(json, digits);
}

void json_rounded(struct buffer *json, const char *name, double value)
{
    enum { DECIMALS = 3, PARTS = 1000 };
    long long parts = llround(value * PARTS);
    int decimals = DECIMALS;
    for (; decimals > 0 && parts % 10 == 0; decimals--)
        parts /= 10;
    begin_value(json, name);
    buffer_add_number(json, parts, decimals);
}

void json_point(struct buffer *json, const char *name, struct vector point)
{
    json_open(json, name, '{');
    json_rounded(json, "x", point.x);
    json_rounded(json, "y", point.y);
    json_close(json, '}');
}

void json_text(struct buffer *json, const char *name, const char *text, size_t length)
{
    const char *end = text + length;
    const char *unwritten = text;
    begin_value(json, name);
    buffer_add_text(json, "\"");
    while (text < end) {
        const char *start = text;
        uint32_t character = utf8_next(&text, end);
        bool needs_backslash = character == '"' || character == '\\';
        if (utf8_is_printable(character) && !needs_backslash)
            continue;
        buffer_add(json, unwritten, (size_t)(start - unwritten));
        unwritten = text;
        if (needs_backslash)
            buffer_format(json, "\\%c", *start);
        else if (character == UTF8_INVALID)
            buffer_add_character(json, UTF8_REPLACEMENT);
        else
            buffer_format(json, "\\u%04x", (unsigned)character);
    }
    buffer_add(json, unwritten, (size_t)(end - unwritten));
    buffer_add_text(json, "\"");
}

void json_string(struct buffer *json, const char *name, const char *value)
{
    if (value) {
        json_text(json, name, value, strlen(value));
    } else {
        begin_value(json, name);
        buffer_add_text(json, "null");
    }
}
