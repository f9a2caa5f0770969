#include "plan/encoding.h"

#include <string.h>

#include "base/utf8.h"

enum encoding { UTF8, UTF16_LITTLE, UTF16_BIG };

static uint32_t next_unit(const char **bytes, const char *end, enum encoding encoding)
{
    if (end - *bytes < 2) {
        *bytes = end;
        return UTF8_INVALID;
    }
    uint32_t first = (unsigned char)*(*bytes)++;
    uint32_t second = (unsigned char)*(*bytes)++;
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_character(const char **bytes, const char *end, enum encoding encoding)
{
    if (encoding == UTF8)
        return utf8_next(bytes, end);
    uint32_t high = next_unit(bytes, end, encoding);
    if (high < 0xD800 || high > 0xDFFF)
        return high;
    uint32_t low = next_unit(bytes, end, encoding);
    if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return UTF8_INVALID;
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

static enum encoding detect(const char *bytes, size_t size)
{
    if (size >= 2 && memcmp(bytes, "\xFF\xFE", 2) == 0)
        return UTF16_LITTLE;
    if (size >= 2 && memcmp(bytes, "\xFE\xFF", 2) == 0)
        return UTF16_BIG;
    return UTF8;
}

static uint32_t plain_form(uint32_t character)
{
    if (character == 0xA0 || character == 0x2007 || character == 0x202F)
        return ' ';
    return character == '\r' ? '\n' : character;
}

/* Returns the place of the first thing that is no character, or NOWHERE. */
static struct place convert(const char *bytes, size_t size, struct buffer *text)
{
    enum encoding encoding = detect(bytes, size);
    struct place place = {1, 1};
    struct place first_fault = NOWHERE;
    uint32_t previous = 0;
    for (const char *end = bytes + size; bytes < end;) {
        uint32_t character = next_character(&bytes, end, encoding);
        if (character == UTF8_INVALID || character == 0) {
            character = UTF8_REPLACEMENT;
            first_fault = first_fault.line ? first_fault : place;
        }
        bool skipped = (character == '\n' && previous == '\r') ||
                       (character == BYTE_ORDER_MARK && place.column == 1);
        previous = character;
        if (skipped)
            continue;
        character = plain_form(character);
        buffer_add_character(text, character);
        place = character == '\n' ? (struct place){place.line + 1, 1}
                                  : (struct place){place.line, place.column + 1};
    }
    return first_fault;
}

bool encoding_normalise(const char *bytes, size_t size, struct buffer *text, struct error *error)
{
    if (size > FILE_MAX_BYTES)
        return FAIL(error, (struct place){1, 1}, "the file is too large; the limit is %d MiB",
                    FILE_MAX_MEBIBYTES);
    struct place fault = convert(bytes, size, text);
    if (fault.line)
        return FAIL(error, fault,
                    "these bytes are no character; expected UTF-8 text, or UTF-16 with its "
                    "byte-order mark");
    return !text->failed || FAIL_MEMORY(error);
}

void encoding_mend(const char *bytes, size_t size, struct buffer *text)
{
    convert(bytes, size, text);
}
