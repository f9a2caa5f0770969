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

struct level_title level_title_within(const struct level *level, const struct canvas *canvas,
                                      int columns)
{
    struct level_title title = level_title(level, canvas);
    struct shown_name name;
    if (text_width(canvas, title.text) > columns && level_name_translate_parts(level->name, &name))
        text_format(title.text, sizeof title.text, "%s",
                    level_id_of_name(level->game, level->name).round ? name.occasion : name.title);
    return title;
}
