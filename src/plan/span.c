#include "plan/span.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { LONGEST_QUOTE = 40, LONGEST_NUMBER = 63 };

struct span span_of(const char *text)
{
    return (struct span){text, text + strlen(text), {1, 1}};
}

int span_quoted_length(struct span span)
{
    if (span_length(span) <= LONGEST_QUOTE)
        return (int)span_length(span);
    int length = LONGEST_QUOTE;
    while (length > 0 && utf8_is_continuation(span.start[length]))
        length--;
    return length;
}

bool span_starts_with(struct span span, const char *prefix)
{
    for (; *prefix; prefix++, span.start++) {
        if (span_is_empty(span) || ascii_lower(*span.start) != ascii_lower(*prefix))
            return false;
    }
    return true;
}

bool span_is(struct span span, const char *word)
{
    return span_length(span) == strlen(word) && span_starts_with(span, word);
}

bool span_contains(struct span span, char character)
{
    return !span_is_empty(span) && memchr(span.start, character, span_length(span));
}

struct span span_trim_end(struct span span)
{
    while (!span_is_empty(span) && (span.end[-1] == ' ' || span.end[-1] == '\t'))
        span.end--;
    return span;
}

struct span span_trim(struct span span)
{
    span_take_while(&span, " \t");
    return span_trim_end(span);
}

uint32_t span_take_character(struct span *rest)
{
    uint32_t character = utf8_next(&rest->start, rest->end);
    if (character == '\n')
        rest->place = (struct text_place){rest->place.line + 1, 1};
    else
        rest->place.column++;
    return character;
}

/* Takes characters for as long as they are among `characters` or, if `wanted` is false, are not. */
static struct span take_run(struct span *rest, const char *characters, bool wanted)
{
    struct span taken = *rest;
    while (!span_is_empty(*rest) && (strchr(characters, *rest->start) != NULL) == wanted)
        span_take_character(rest);
    taken.end = rest->start;
    return taken;
}

struct span span_take_while(struct span *rest, const char *characters)
{
    return take_run(rest, characters, true);
}

struct span span_take_until(struct span *rest, const char *characters)
{
    return take_run(rest, characters, false);
}

struct span span_take_line(struct span *rest)
{
    struct span line = *rest;
    const char *end = span_is_empty(line) ? NULL : memchr(line.start, '\n', span_length(line));
    if (!end)
        return span_take_until(rest, "\n");
    line.end = end;
    *rest = (struct span){end + 1, rest->end, {line.place.line + 1, 1}};
    return line;
}

bool span_take(struct span *rest, char character)
{
    if (span_is_empty(*rest) || *rest->start != character)
        return false;
    span_take_character(rest);
    return true;
}

bool span_to_number(struct span span, double *number)
{
    char digits[LONGEST_NUMBER + 1];
    size_t length = span_length(span);
    struct span rest = span;
    /* strtod alone would also take "nan", "inf" and hexadecimal. */
    span_take_while(&rest, "0123456789+-.,eE");
    if (length == 0 || length > LONGEST_NUMBER || !span_is_empty(rest))
        return false;

    text_format(digits, sizeof digits, "%.*s", (int)length, span.start);
    char *comma = strchr(digits, ',');
    if (comma)
        *comma = '.';
    char *end = NULL;
    *number = strtod(digits, &end);
    return *end == '\0';
}

void describe_character(uint32_t character, char *text, size_t size)
{
    char bytes[UTF8_MAX_BYTES + 1] = {0};
    utf8_encode(character, bytes);
    if (character == '\t')
        text_format(text, size, "%s", C_("character", "tab"));
    else if (!utf8_is_printable(character))
        text_format(text, size, "U+%04X", (unsigned)character);
    else if (character < 0x80)
        text_format(text, size, "'%s'", bytes);
    else
        text_format(text, size, "U+%04X '%s'", (unsigned)character, bytes);
}
