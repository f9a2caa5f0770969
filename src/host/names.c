#include "host/names.h"

#include <string.h>

#include "base/array.h"
#include "base/utf8.h"
#include "host/host.h"

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

/* A Latin letter, then the digits and the Cyrillic and Greek letters of the same shape. */
static const uint32_t *const twins[] = {
    U"a\u0410\u0430\u0391\u03B1",
    U"b\u0412\u0392",
    U"c\u0421\u0441\u03F2",
    U"d\u0501",
    U"e\u0415\u0435\u0395",
    U"h\u041D\u04BB\u0397",
    U"i\u0456\u03B9\u0131",
    U"j\u0408\u0458",
    U"k\u041A\u043A\u039A\u03BA",
    U"lI1|\u0406\u04C0\u0399",
    U"m\u041C\u039C",
    U"n\u039D",
    U"o0\u041E\u043E\u039F\u03BF",
    U"p\u0420\u0440\u03A1\u03C1",
    U"s\u0405\u0455",
    U"t\u0422\u03A4",
    U"v\u03BD",
    U"x\u0425\u0445\u03A7",
    U"y\u0423\u0443\u03A5",
    U"z\u0396",
};

static uint32_t small(uint32_t character)
{
    return character < 0x80 ? (uint32_t)ascii_lower((int)character) : character;
}

static uint32_t shape_of(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        for (const uint32_t *twin = twins[i]; *twin; twin++) {
            if (*twin == character)
                return twins[i][0];
        }
    }
    return small(character);
}

/* Skips spaces, and narrows what is full-width. 0 at the end of the name. */
static uint32_t next_character(const char **name)
{
    *name += strspn(*name, " ");
    uint32_t character = **name ? utf8_next(name, *name + strlen(*name)) : 0;
    bool wide = character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST;
    return wide ? character - FULL_WIDTH_FIRST + '!' : character;
}

bool names_look_alike(const char *first, const char *second)
{
    for (;;) {
        uint32_t a = next_character(&first);
        uint32_t b = next_character(&second);
        /* Both are asked because I is like i and like l, which are not like each other. */
        if (small(a) != small(b) && shape_of(a) != shape_of(b))
            return false;
        if (!a)
            return true;
    }
}

/* Blanks and joiners would let one name pass for another. */
static bool is_visible(uint32_t character)
{
    static const uint32_t unseen[][2] = {
        {0xA0, 0xA0},     {0xAD, 0xAD},       {0x34F, 0x34F},   {0x61C, 0x61C},   {0x115F, 0x1160},
        {0x1680, 0x1680}, {0x180B, 0x180F},   {0x2000, 0x200F}, {0x202F, 0x202F}, {0x205F, 0x206F},
        {0x2800, 0x2800}, {0x3000, 0x3000},   {0x3164, 0x3164}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
        {0xFFA0, 0xFFA0}, {0xE0000, 0x10FFFF}};
    for (size_t i = 0; i < COUNT_OF(unseen); i++) {
        if (character >= unseen[i][0] && character <= unseen[i][1])
            return false;
    }
    return utf8_is_printable(character);
}

bool name_check(const char *name, struct error *error)
{
    const char *end = name + strlen(name);
    int count = 0;
    for (const char *next = name; next < end; count++) {
        if (!is_visible(utf8_next(&next, end)))
            return FAIL(error, NOWHERE, "A name has only characters that can be seen.");
    }
    if (count == 0 || count > NAME_MAX_CHARACTERS)
        return FAIL(error, NOWHERE, "A name has 1 to %d characters.", NAME_MAX_CHARACTERS);
    if (name[0] == ' ' || end[-1] == ' ' || strstr(name, "  "))
        return FAIL(error, NOWHERE, "A name has only single spaces, between its words.");
    return !names_look_alike(name, "guest") || FAIL(error, NOWHERE, "That name is taken.");
}
