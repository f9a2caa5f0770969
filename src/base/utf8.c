#include "base/utf8.h"

#include <uninorm.h>
#include <unistr.h>

enum { INCOMPLETE = -2 }; /* what u8_mbtoucr returns for the start of a character */

size_t utf8_whole_length(const char *text, size_t length)
{
    ucs4_t character = 0;
    for (size_t tail = 1; tail < UTF8_MAX_BYTES && tail <= length; tail++) {
        if (u8_mbtoucr(&character, (const uint8_t *)text + length - tail, tail) == INCOMPLETE)
            return length - tail;
    }
    return length;
}

uint32_t utf8_next(const char **text, const char *end)
{
    ucs4_t character = 0;
    int length = u8_mbtoucr(&character, (const uint8_t *)*text, (size_t)(end - *text));
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UTF8_INVALID;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    int length = u8_uctomb((uint8_t *)bytes, character, UTF8_MAX_BYTES);
    return length > 0 ? (size_t)length : 0;
}

bool utf8_is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && utf8_is_character(character);
}

uint32_t utf8_narrow(uint32_t character)
{
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    int kind = 0;
    bool is_wide = character >= 0x80 && uc_decomposition(character, &kind, parts) == 1 &&
                   kind == UC_DECOMP_WIDE && parts[0] < 0x80;
    return is_wide ? parts[0] : character;
}
