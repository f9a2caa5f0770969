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
    if (!text_starts_with(device_string, NAME_OPENING))
        return INTO_HALVES;
    const char *name = device_string + strlen(NAME_OPENING);
    for (size_t i = 0; i < COUNT_OF(models); i++) {
        if (!text_starts_with(name, models[i].name) ||
            text_compare_naturally(name + strlen(models[i].name), models[i].least_version) < 0)
            continue;
        /* ncurses cannot draw what the C library does not know. */
        return glyph_width(U'🬀') == 1 ? models[i].division : INTO_QUADRANTS;
    }
    return INTO_HALVES;
}

bool model_has_font_blocks(const char *device_string)
{
    return text_starts_with(device_string, NAME_OPENING "XTerm(");
}

bool model_garbles_win32_input(const char *device_string)
{
    return text_starts_with(device_string, NAME_OPENING "Konsole ");
}
