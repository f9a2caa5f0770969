#include "input/key_names.h"

#include <string.h>
#include <strings.h>
#include <unicase.h>
#include <unictype.h>

#include "base/array.h"
#include "base/text.h"
#include "base/utf8.h"

static const struct {
    key_code key;
    struct key_name name;
} names[] = {
    {KEY_LEFT, {"Left"}},     {KEY_RIGHT, {"Right"}},    {KEY_UP, {"Up"}},
    {KEY_DOWN, {"Down"}},     {KEY_HOME, {"Home"}},      {KEY_END, {"End"}},
    {KEY_PAGE_UP, {"PgUp"}},  {KEY_PAGE_DOWN, {"PgDn"}}, {KEY_CENTRE, {"Pad5"}},
    {KEY_INSERT, {"Insert"}}, {KEY_DELETE, {"Delete"}},  {KEY_BACKSPACE, {"Backspace"}},
    {KEY_TAB, {"Tab"}},       {KEY_ENTER, {"Enter"}},    {KEY_ESCAPE, {"Esc"}},
    {KEY_SPACE, {"Space"}},
};

/* The symbols of the keys from KEY_LEFT to KEY_DOWN. */
static const struct key_name arrows[] = {{"←"}, {"→"}, {"↑"}, {"↓"}};

struct key_name key_name(key_code key)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key)
            return names[i].name;
    }
    struct key_name name = {""};
    if (key >= KEY_F1)
        text_format(name.text, sizeof name.text, "F%u", (unsigned)(key - KEY_F1 + 1));
    else if (key < KEY_SPACE)
        text_format(name.text, sizeof name.text, "Ctrl-%c", (char)(key + '@'));
    else
        utf8_encode(key, name.text);
    return name;
}

struct key_name key_symbol(key_code key)
{
    return key >= KEY_LEFT && key <= KEY_DOWN ? arrows[key - KEY_LEFT] : key_name(key);
}

key_code key_in_latin(key_code key)
{
    static const char latin[] = "qwertyuiopasdfghjklzxcvbnm";
    /* The keys of `latin` in Russian, Ukrainian and Greek. A space stands for no letter. */
    static const uint32_t *const layouts[] = {U"йцукенгшщзфывапролдячсмить", U"           і",
                                              U" ςερτυθιοπασδφγηξκλζχψωβνμ"};
    for (size_t i = 0; key >= 0x80 && key < KEY_LEFT && i < COUNT_OF(layouts); i++) {
        for (size_t place = 0; layouts[i][place]; place++) {
            if (layouts[i][place] == uc_tolower(key))
                return (key_code)latin[place];
        }
    }
    return key >= 0x80 && key < KEY_LEFT ? (key_code)ascii_lower((int)utf8_narrow(key)) : key;
}

bool key_is_of_other_script(key_code key)
{
    enum { BEYOND_LATIN = 0x370 };
    return key >= BEYOND_LATIN && key < KEY_LEFT && uc_is_alpha(key);
}

static bool is_called(key_code key, const char *name, size_t length)
{
    struct key_name own = key_name(key);
    return strlen(own.text) == length && strncasecmp(own.text, name, length) == 0;
}

/*
 * Looks up a name of more than one character. The bar of keys on the screen does this in every
 * frame, so names that cannot match are not formatted.
 */
static key_code key_with_long_name(const char *name, size_t length)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (is_called(names[i].key, name, length))
            return names[i].key;
    }
    for (key_code key = KEY_F1; ascii_lower(name[0]) == 'f' && key <= KEY_F12; key++) {
        if (is_called(key, name, length))
            return key;
    }
    key_code control = KEY_CONTROL(ascii_lower(name[length - 1]));
    /* The main loop turns these keys into signals, so they never reach a game. */
    bool reserved =
        control == KEY_CONTROL('c') || control == KEY_CONTROL('l') || control == KEY_CONTROL('z');
    return !reserved && is_called(control, name, length) ? control : KEY_NONE;
}

key_code key_by_name(const char *name, size_t length)
{
    const char *rest = name;
    if (length == 0)
        return KEY_NONE;
    uint32_t character = utf8_next(&rest, name + length);
    if (rest < name + length)
        return key_with_long_name(name, length);
    if (!utf8_is_printable(character) || character == UTF8_REPLACEMENT)
        return KEY_NONE;
    return (key_code)ascii_lower((int)character);
}

key_code key_by_symbol(const char *symbol)
{
    for (key_code key = KEY_LEFT; key <= KEY_DOWN; key++) {
        if (strcmp(symbol, arrows[key - KEY_LEFT].text) == 0)
            return key;
    }
    return key_by_name(symbol, strlen(symbol));
}
