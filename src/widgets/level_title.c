#include "widgets/level_title.h"

#include <string.h>

#include "base/language.h"

struct level_title level_title(const struct level *level, const struct canvas *canvas, int columns)
{
    struct level_title title;
    const char *name = level->name[0] ? level_shown_name(level) : _("Untitled");
    const char *bracket = strrchr(name, '(');
    size_t length = strlen(name);
    bool unfit =
        (canvas->look.ascii && !canvas->look.wide_text) || text_width(canvas, name) > columns;
    if (unfit && (unsigned char)name[0] >= 0x80 && bracket && name[length - 1] == ')')
        text_format(title.text, sizeof title.text, "%.*s", (int)strlen(bracket) - 2, bracket + 1);
    else
        text_format(title.text, sizeof title.text, "%s", name);
    return title;
}
