#include "plan/narrow.h"

#include <string.h>

#include "base/utf8.h"
#include "plan/span.h"

/* Returns whether the value of the setting called `name` is free text. */
static bool has_free_text(struct span name)
{
    return span_is(name, "name") || span_is(name, "title") || span_is(name, "author") ||
           span_is(name, "hint") || span_is(name, "question") || span_is(name, "answer") ||
           span_starts_with(name, "x-");
}

/* Returns whether `text` has a character with no ASCII form, such as a kana. */
static bool has_other_script(struct span text)
{
    while (!span_is_empty(text)) {
        if (utf8_narrow(span_take_character(&text)) >= 0x80)
            return true;
    }
    return false;
}

/*
 * Copies `line` to `out`, which may be the line's own start or an earlier place, and narrows it up
 * to any comment or free text. Returns the end of the copy. A # or / is also a symbol of maps, so
 * it is taken to begin a comment only before words in another script.
 */
static char *narrow_line(struct span line, char *out)
{
    const char *start = out;
    bool has_words = has_other_script(line);
    bool in_name = true;
    bool is_free = false; /* only the spaces before the free text are still to be narrowed */
    while (!span_is_empty(line)) {
        struct span rest = line;
        uint32_t character = utf8_narrow(span_take_character(&rest));
        if (is_free && character != ' ' && character != '\t')
            break;
        if (in_name && (character == ':' || character == '=')) {
            is_free = has_free_text(span_trim((struct span){start, out}));
            in_name = false;
        }
        bool starts_comment = character == ';' ||
                              (has_words && (character == '#' ||
                                             (character == '/' && out > start && out[-1] == '/')));
        out += utf8_encode(character, out);
        line = rest;
        if (starts_comment)
            break;
    }
    memmove(out, line.start, span_length(line));
    return out + span_length(line);
}

void narrow_text(struct buffer *text)
{
    /* Every full-width form begins with one of these bytes, and most files have neither. */
    if (!strpbrk(buffer_text(text), "\xE3\xEF"))
        return;
    char *out = text->bytes;
    for (struct span rest = span_of(text->bytes); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        out = narrow_line(line, out);
        if (line.end < rest.start)
            *out++ = '\n';
    }
    buffer_truncate(text, (size_t)(out - text->bytes));
}
