#include "widgets/level_title.h"

#include <string.h>

#include "base/language.h"
#include "levels/level_name.h"

struct level_title level_title(const struct level *level, const struct canvas *canvas)
{
    struct level_title title;
    char room[LEVEL_NAME_ROOM];
    const char *name = level_name_translated(level->name, room);
    const char *bracket = strrchr(name, '(');
    size_t length = strlen(name);
    bool wants_latin =
        (canvas->look.ascii && !canvas->look.wide_text) || strcmp(language_in_use(), ENGLISH) == 0;
    if (wants_latin && (unsigned char)name[0] >= 0x80 && bracket && name[length - 1] == ')')
        text_format(title.text, sizeof title.text, "%.*s", (int)strlen(bracket) - 2, bracket + 1);
    else
        text_format(title.text, sizeof title.text, "%s", name);
    return title;
}
