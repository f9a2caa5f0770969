#include "base/json.h"

#include <float.h>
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
    buffer_format(json, "%ld", value);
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

void json_string(struct buffer *json, const char *name, const char *value)
{
    begin_value(json, name);
    if (!value) {
        buffer_add_text(json, "null");
        return;
    }
    buffer_add_text(json, "\"");
    for (const char *end = value + strlen(value); value < end;) {
        uint32_t character = utf8_next(&value, end);
        if (character == UTF8_INVALID)
            character = UTF8_REPLACEMENT;
        if (character == '"' || character == '\\')
            buffer_add_text(json, "\\");
        if (utf8_is_printable(character))
            buffer_add_character(json, character);
        else
            buffer_format(json, "\\u%04x", (unsigned)character);
    }
    buffer_add_text(json, "\"");
}
