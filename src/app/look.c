#include "app/look.h"

#include <stdlib.h>

#include "term/models.h"

/* Returns the colour depth for the player's `choice`, on a terminal whose best is `available`. */
static enum colour_depth choose_depth(unsigned choice, enum colour_depth available)
{
    const char *no_colour = getenv("NO_COLOR");
    if (choice == COLOURS_NONE || (choice == COLOURS_AUTO && no_colour && no_colour[0]))
        return DEPTH_NONE;
    return choice == COLOURS_8 && available > DEPTH_8 ? DEPTH_8 : available;
}

struct look look_choose(const struct settings *settings, const struct terminal *terminal)
{
    const unsigned *choices = settings->choices;
    enum charset charset =
        choices[PREFERENCE_CHARACTERS] == CHARACTERS_ASCII ? CHARSET_ASCII : terminal->charset;
    enum cell_division division = model_division(terminal->decoder.device_string);
    unsigned choice = choices[PREFERENCE_LOOK];
    if (choice == LOOK_AUTO && terminal->link.too_slow_for_plain)
        choice = LOOK_LEAN;
    else if (choice == LOOK_AUTO && division != INTO_HALVES && !terminal->link.too_slow_for_rich)
        choice = LOOK_RICH;
    struct look look = {
        .depth = choose_depth(choices[PREFERENCE_COLOURS], painter_depth(terminal->painter)),
        .ascii = charset == CHARSET_ASCII || charset == CHARSET_WIDE_BLOCKS,
        .wide_text = charset == CHARSET_WIDE_BLOCKS,
        .lean = choice == LOOK_LEAN,
        .still = choice == LOOK_LEAN || choices[PREFERENCE_MOTION] == MOTION_OFF,
        .colour_blind = choices[PREFERENCE_PALETTE] == PALETTE_COLOUR_BLIND,
        .font_blocks =
            choice != LOOK_LEAN && model_has_font_blocks(terminal->decoder.device_string),
    };
    if (choice == LOOK_RICH && look.depth == DEPTH_256 && !look.ascii) {
        look.division = division == INTO_HALVES ? INTO_QUADRANTS : division;
        look.true_colour = choices[PREFERENCE_COLOURS] == COLOURS_AUTO;
    }
    return look;
}
