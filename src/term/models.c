#include "term/models.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* What comes before the name in a terminal's report. */
#define NAME_OPENING ">|"

/*
 * The known terminals, of which the first match counts. Sextants are listed only where the terminal
 * draws them itself, without a font.
 */
static const struct {
    const char *name, *least_version;
    enum cell_division division;
} models[] = {
    {"kitty(", "0.19", INTO_SEXTANTS},   {"ghostty ", "0", INTO_SEXTANTS},
    {"foot(", "1.9", INTO_SEXTANTS},     {"WezTerm ", "2021", INTO_SEXTANTS},
    {"VTE(", "6000", INTO_SEXTANTS},     {"Konsole ", "22.04", INTO_SEXTANTS},
    {"iTerm2 ", "3.6.7", INTO_SEXTANTS}, {"iTerm2 ", "3", INTO_QUADRANTS},
    {"XTerm(", "331", INTO_QUADRANTS},   {"mintty ", "3", INTO_QUADRANTS},
};

enum cell_division model_division(const char *device_string)
{
    if (strncmp(device_string, NAME_OPENING, strlen(NAME_OPENING)) != 0)
        return INTO_HALVES;
    const char *name = device_string + strlen(NAME_OPENING);
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        size_t length = strlen(models[i].name);
        if (strncmp(name, models[i].name, length) != 0 ||
            text_compare_naturally(name + length, models[i].least_version) < 0)
            continue;
        /* ncurses cannot draw what the C library does not know. */
        return glyph_width(U'🬀') == 1 ? models[i].division : INTO_QUADRANTS;
    }
    return INTO_HALVES;
}

bool model_has_font_blocks(const char *device_string)
{
    return strstr(device_string, NAME_OPENING "XTerm(") == device_string;
}

bool model_garbles_win32_input(const char *device_string)
{
    return strstr(device_string, NAME_OPENING "Konsole ") == device_string;
}
