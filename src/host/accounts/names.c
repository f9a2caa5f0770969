#include "host/accounts/names.h"

#include <stdlib.h>
#include <string.h>
#include <unicase.h>
#include <unictype.h>
#include <uninorm.h>

#include "base/array.h"
#include "base/utf8.h"
#include "host/host.h"

enum { BRAILLE_BLANK = 0x2800 };

/*
 * Each string is a Latin letter, followed by the other characters that have the same shape, which
 * are mostly Cyrillic and Greek. The Greek c-shaped sigma is listed in its normalised form.
 */
static const uint32_t *const look_alikes[] = {
    U"a\u0410\u0430\u0391\u03B1",
    U"b\u0412\u0392",
    U"c\u0421\u0441\u03C2",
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

static uint32_t fold_case(uint32_t character)
{
    return uc_tolower(uc_toupper(character));
}

/* Returns the Latin letter that `character` looks like, or else the character in lower case. */
static uint32_t shape_of(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(look_alikes); i++) {
        for (const uint32_t *alike = look_alikes[i]; *alike; alike++) {
            if (*alike == character)
                return look_alikes[i][0];
        }
    }
    return fold_case(character);
}

/* Returns the next character other than a space and moves `*name` past it, or 0 at the end. */
static uint32_t next_character(const char **name)
{
    *name += strspn(*name, " ");
    return **name ? utf8_next(name, *name + strlen(*name)) : 0;
}

static bool have_same_shapes(const char *first, const char *second)
{
    for (;;) {
        uint32_t a = next_character(&first);
        uint32_t b = next_character(&second);
        /* Case and shape are compared apart, since I is like i and like l, but i is unlike l. */
        if (fold_case(a) != fold_case(b) && shape_of(a) != shape_of(b))
            return false;
        if (!a)
            return true;
    }
}

/*
 * Returns a copy of `name` in Unicode's NFKD form, which removes differences in width and in how
 * accents are encoded. The caller frees it. Returns NULL if memory runs out.
 */
static char *normalised(const char *name)
{
    size_t length = 0;
    return (char *)u8_normalize(UNINORM_NFKD, (const uint8_t *)name, strlen(name) + 1, NULL,
                                &length);
}

bool names_look_alike(const char *first, const char *second)
{
    char *a = normalised(first);
    char *b = normalised(second);
    bool alike = !a || !b || have_same_shapes(a, b);
    free(a);
    free(b);
    return alike;
}

/*
 * Returns whether `character` may follow `before` in a name. Invisible characters would let one
 * name pass for another, and so would an accent with no letter under it.
 */
static bool is_visible(uint32_t character, uint32_t before)
{
    if (uc_is_general_category(character, UC_MARK) && before == ' ')
        return false;
    return character == ' ' ||
           (utf8_is_printable(character) && character != BRAILLE_BLANK &&
            !uc_is_property_default_ignorable_code_point(character) &&
            !uc_is_property_white_space(character) && !uc_is_property_private_use(character));
}

bool name_is_showable(const char *name)
{
    const char *end = name + strlen(name);
    int count = 0;
    for (; name < end; count++) {
        if (!utf8_is_printable(utf8_next(&name, end)))
            return false;
    }
    return count > 0 && count <= NAME_MAX_CHARACTERS;
}

bool name_check(const char *name, struct error *error)
{
    const char *end = name + strlen(name);
    uint32_t before = ' ';
    for (const char *next = name; next < end;) {
        uint32_t character = utf8_next(&next, end);
        if (!is_visible(character, before))
            return FAIL(error, NOWHERE, _("A name has only characters that can be seen."));
        before = character;
    }
    if (!name_is_showable(name))
        return FAIL(error, NOWHERE, _("A name has 1 to %d characters."), NAME_MAX_CHARACTERS);
    if (name[0] == ' ' || end[-1] == ' ' || strstr(name, "  "))
        return FAIL(error, NOWHERE, _("A name has only single spaces, between its words."));
    return !names_look_alike(name, "guest") || FAIL(error, NOWHERE, _("That name is taken."));
}
