#include "plan/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "base/utf8.h"

#define NO_CHARACTER "\xFF" /* a byte that UTF-8 never uses */

static bool has_utf16_mark(const char *bytes, size_t size)
{
    return size >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0);
}

/*
 * Converts UTF-16 to UTF-8. An invalid unit becomes NO_CHARACTER, so that convert_utf8 can report
 * its line and column.
 */
static void decode_utf16(const char *bytes, size_t size, struct buffer *utf8)
{
    iconv_t converter = iconv_open("UTF-8", bytes[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE");
    utf8->failed |= (intptr_t)converter == -1;
    if (utf8->failed)
        return;
    for (char *rest = (char *)bytes; size > 0;) {
        char block[4096];
        char *end = block;
        size_t room = sizeof block;
        bool faulty = iconv(converter, &rest, &size, &end, &room) == (size_t)-1 && errno != E2BIG;
        size_t skipped = !faulty ? 0 : size < 2 ? size : 2;
        buffer_add(utf8, block, (size_t)(end - block));
        buffer_add_text(utf8, faulty ? NO_CHARACTER : "");
        rest += skipped;
        size -= skipped;
    }
    utf8->failed |= iconv_close(converter) != 0;
}

static bool is_invalid(uint32_t character)
{
    return character == UTF8_INVALID || character == 0;
}

/* Returns the character that stands for `character` in normalised text. */
static uint32_t plain_form(uint32_t character)
{
    if (is_invalid(character))
        return UTF8_REPLACEMENT;
    if (character == 0xA0 || character == 0x2007 || character == 0x202F)
        return ' ';
    return character == '\r' ? '\n' : character;
}

/* Appends normalised UTF-8 to `text`. Returns the place of the first invalid byte, or NOWHERE. */
static struct text_place convert_utf8(const char *bytes, size_t size, struct buffer *text)
{
    struct text_place place = {1, 1};
    struct text_place first_invalid = NOWHERE;
    uint32_t previous = 0;
    const char *unwritten = bytes; /* the start of unchanged text that is yet to be copied */
    for (const char *end = bytes + size; bytes < end;) {
        const char *start = bytes;
        uint32_t character = utf8_next(&bytes, end);
        uint32_t plain = plain_form(character);
        bool skipped = (character == '\n' && previous == '\r') ||
                       (character == BYTE_ORDER_MARK && place.column == 1);
        if (is_invalid(character) && !first_invalid.line)
            first_invalid = place;
        if (skipped || plain != character) {
            buffer_add(text, unwritten, (size_t)(start - unwritten));
            unwritten = bytes;
        }
        previous = character;
        if (skipped)
            continue;
        if (plain != character)
            buffer_add_character(text, plain);
        place = plain == '\n' ? (struct text_place){place.line + 1, 1}
                              : (struct text_place){place.line, place.column + 1};
    }
    buffer_add(text, unwritten, (size_t)(bytes - unwritten));
    return first_invalid;
}

/* Normalises either encoding. Returns the place of the first invalid byte, or NOWHERE. */
static struct text_place convert(const char *bytes, size_t size, struct buffer *text)
{
    if (!has_utf16_mark(bytes, size))
        return convert_utf8(bytes, size, text);
    struct buffer utf8 = {0};
    decode_utf16(bytes, size, &utf8);
    text->failed |= utf8.failed;
    struct text_place fault = convert_utf8(buffer_text(&utf8), utf8.length, text);
    buffer_free(&utf8);
    return fault;
}

bool encoding_normalise(const char *bytes, size_t size, struct buffer *text, struct error *error)
{
    if (size > FILE_MAX_BYTES)
        return FAIL(error, (struct text_place){1, 1},
                    _("the file is too large; the limit is %d MiB"), FILE_MAX_MEBIBYTES);
    struct text_place fault = convert(bytes, size, text);
    if (fault.line)
        return FAIL(error, fault,
                    _("these bytes are no character; expected UTF-8 text, or UTF-16 with its "
                      "byte-order mark"));
    return !text->failed || FAIL_MEMORY(error);
}

void encoding_normalise_lossy(const char *bytes, size_t size, struct buffer *text)
{
    convert(bytes, size, text);
}
