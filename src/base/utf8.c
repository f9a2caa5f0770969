#include "base/utf8.h"

size_t utf8_length(char lead)
{
    unsigned char byte = (unsigned char)lead;
    if (byte < 0xC2 || byte > 0xF4)
        return 1;
    if (byte < 0xE0)
        return 2;
    return byte < 0xF0 ? 3 : 4;
}

uint32_t utf8_next(const char **text, const char *end)
{
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    const char *start = (*text)++;
    uint32_t character = (unsigned char)*start;
    if (character < 0x80)
        return character;

    size_t length = utf8_length(*start);
    if (length == 1 || length > (size_t)(end - start))
        return UTF8_INVALID;
    character &= 0x7FU >> length;
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(start[i]))
            return UTF8_INVALID;
        character = character << 6 | ((unsigned char)start[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[length] || character >= UTF8_INVALID || surrogate)
        return UTF8_INVALID;
    *text = start + length;
    return character;
}

size_t utf8_encode(uint32_t character, char bytes[UTF8_MAX_BYTES])
{
    static const unsigned char leads[] = {0, 0, 0xC0, 0xE0, 0xF0};
    size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(leads[length] | character);
    return length;
}

bool utf8_is_printable(uint32_t character)
{
    bool control = character < 0x20 || (character >= 0x7F && character < 0xA0);
    bool reorders = (character >= 0x2028 && character <= 0x202E) ||
                    (character >= 0x2066 && character <= 0x2069);
    return !control && !reorders && character < UTF8_INVALID;
}
