/*
 * Everything is drawn in colour roles. A role says how it appears on each kind of terminal, so a
 * view is written once for all of them.
 */
#ifndef CANVAS_COLOUR_H
#define CANVAS_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

enum basic_colour { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* Where a cell cannot be split into two pixels, the one on the higher layer takes it whole. */
enum layer { LAYER_BACK, LAYER_FLOOR, LAYER_SOLID, LAYER_ITEM, LAYER_PLAYER, LAYER_DANGER };

enum { SOLID = 0x2588 }; /* the one texture that can still be split into half blocks */

struct colour {
    uint8_t xterm; /* of 256 */
    enum basic_colour basic;
    enum layer layer;
    uint32_t texture;             /* what fills a cell where there are no colours; 0 for nothing */
    const struct colour *pattern; /* if set, the texture shows with colours too, in this one */
    bool bold;                    /* as text */
    bool inverse;                 /* as a background where there are no colours */
    bool fast_moving; /* much of it moves all the time, so bytes matter more than hairlines */
    uint8_t safe;     /* if not 0, takes the place of `xterm` in the colour-blind palette */
    uint32_t rgb;   /* if not 0, takes the place of `xterm` where the terminal has 24-bit colour */
    uint8_t shaded; /* in a theme, the ink that a shadow turns this into; 0 for none */
};

/* As 0xRRGGBB. The second takes a number from 16 to 255. */
uint32_t colour_rgb(const struct colour *colour);
uint32_t rgb_of_256(int number);

/* The roles that all screens share. */
extern const struct colour colour_page;
extern const struct colour colour_panel;
extern const struct colour colour_selection;
extern const struct colour colour_well; /* behind text being typed */
extern const struct colour colour_cursor;
extern const struct colour colour_text;
extern const struct colour colour_strong;
extern const struct colour colour_dim;
extern const struct colour colour_faint;
extern const struct colour colour_ink; /* text on a light background */
extern const struct colour colour_key;
extern const struct colour colour_good;
extern const struct colour colour_bad;
extern const struct colour colour_note;

#endif
