/*
 * Everything is drawn in colour roles, such as "dim text" or "lava". A role is a struct colour,
 * which says how it appears on each kind of terminal: as a 24-bit value, as one of 256 colours, as
 * one of the 8 basic colours, and as a character (its texture) where there are no colours. So
 * drawing code is written once for all terminals.
 *
 * Never convey anything by colour alone. The roles of the games' pictures are defined in art/.
 */
#ifndef CANVAS_COLOUR_H
#define CANVAS_COLOUR_H

#include <stdbool.h>
#include <stdint.h>

/* The eight ANSI colours, in the order of their terminal codes. */
enum basic_colour { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/*
 * How important a colour is, from least to most. Where a cell cannot show all of its pixels, those
 * on higher layers win.
 */
enum layer { LAYER_BACK, LAYER_FLOOR, LAYER_SOLID, LAYER_ITEM, LAYER_PLAYER, LAYER_DANGER };

/* The full block character. It is the only texture that can be split into half blocks. */
enum { FULL_BLOCK = 0x2588 };

/* A colour role: how one kind of thing appears on each kind of terminal. */
struct colour {
    uint8_t xterm;           /* its number in the palette of 256 colours */
    enum basic_colour basic; /* what it is on a terminal of 8 colours */
    enum layer layer;
    uint32_t texture; /* the character that fills a cell where there are no colours, or 0 */
    /* If not NULL, the texture is shown with colours too, in this one. */
    const struct colour *pattern;
    bool bold;    /* text in this colour is bold */
    bool inverse; /* as a background, it is reverse video where there are no colours */
    /*
     * Much of what has this colour moves in every frame, so it is drawn with the block characters
     * that take the fewest bytes, even if they leave thin lines between cells.
     */
    bool fast_moving;
    uint8_t safe;   /* if not 0, replaces `xterm` in the colour-blind palette */
    uint32_t rgb;   /* if not 0, the 0xRRGGBB that replaces `xterm` in 24-bit colour */
    uint8_t shaded; /* the theme's index of the role that replaces this one in shadow, or 0 */
};

/* Returns a role's colour as 0xRRGGBB: its `rgb` if it has one, or else that of its `xterm`. */
uint32_t colour_rgb(const struct colour *colour);

/* Returns the 0xRRGGBB of a colour of the xterm palette. `number` is from 16 to 255. */
uint32_t rgb_of_256(int number);

/* The roles that all screens share. */
extern const struct colour colour_page;       /* the background of a screen */
extern const struct colour colour_panel;      /* the background of a bar or a box */
extern const struct colour colour_selection;  /* the background of the selected item */
extern const struct colour colour_text_field; /* the background of text being typed */
extern const struct colour colour_cursor;     /* the background of the cell under a cursor */
extern const struct colour colour_text;       /* ordinary text */
extern const struct colour colour_strong;     /* headings and emphasis */
extern const struct colour colour_dim;        /* labels and less important text */
extern const struct colour colour_faint;      /* lines, and the empty part of a gauge */
extern const struct colour colour_dark_text;  /* text on a light background */
extern const struct colour colour_key;        /* the name of a key to press */
extern const struct colour colour_good;       /* success */
extern const struct colour colour_bad;        /* failure or danger */
extern const struct colour colour_note;       /* a notice that is neither good nor bad */

#endif
