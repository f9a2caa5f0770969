#include "canvas/colour.h"

const struct colour colour_page = {.xterm = 233, .basic = BLACK};
const struct colour colour_panel = {.xterm = 235, .basic = BLACK};
const struct colour colour_selection = {.xterm = 238, .basic = BLUE, .inverse = true};
const struct colour colour_text_field = {.xterm = 238, .basic = BLUE};
const struct colour colour_cursor = {.xterm = 231, .basic = WHITE, .inverse = true};
const struct colour colour_text = {.xterm = 252, .basic = WHITE};
const struct colour colour_strong = {.xterm = 231, .basic = WHITE, .bold = true};
const struct colour colour_dim = {.xterm = 247, .basic = WHITE};
const struct colour colour_faint = {.xterm = 241, .basic = BLUE};
const struct colour colour_dark_text = {.xterm = 16, .basic = BLACK};
const struct colour colour_key = {.xterm = 117, .basic = CYAN, .bold = true};
const struct colour colour_good = {
    .xterm = 114, .basic = GREEN, .bold = true, .inverse = true, .safe = 75};
const struct colour colour_bad = {
    .xterm = 203, .basic = RED, .bold = true, .inverse = true, .safe = 208};
const struct colour colour_note = {.xterm = 221, .basic = YELLOW, .inverse = true};

uint32_t rgb_of_256(int number)
{
    static const uint32_t levels[] = {0, 95, 135, 175, 215, 255};
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, STEPS = 6 };
    if (number >= FIRST_GREY)
        return (uint32_t)(8 + 10 * (number - FIRST_GREY)) * 0x010101;
    number = number > FIRST_OF_CUBE ? number - FIRST_OF_CUBE : 0;
    return levels[number / STEPS / STEPS] << 16 | levels[number / STEPS % STEPS] << 8 |
           levels[number % STEPS];
}

uint32_t colour_rgb(const struct colour *colour)
{
    return colour->rgb ? colour->rgb : rgb_of_256(colour->xterm);
}
