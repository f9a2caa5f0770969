#include "base/key_names.h"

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
    static const struct key_name arrows[] = {{"←"}, {"→"}, {"↑"}, {"↓"}};
    return key >= KEY_LEFT && key <= KEY_DOWN ? arrows[key - KEY_LEFT] : key_name(key);
}
