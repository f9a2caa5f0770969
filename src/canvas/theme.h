/*
 * The colours and sprites with which a picture is drawn. art/compile.awk generates them from the
 * files in art/, together with a constant for each index, such as LAVA_HERO.
 */
#ifndef CANVAS_THEME_H
#define CANVAS_THEME_H

#include "canvas/colour.h"

/* The index of a colour in a theme's `colours`. Each pixel of a picture is one of these. */
typedef uint8_t colour_index;

/* The index that stands for no colour: a transparent pixel. */
enum { NO_COLOUR_INDEX = 0 };

/* The looks for which a drawing can be made. FOR_TEXT is for ASCII, and for having no colours. */
enum drawing_look { FOR_LEAN = 1, FOR_PLAIN = 2, FOR_RICH = 4, FOR_TEXT = 8 };

/* The image of a sprite at one size. */
struct drawing {
    int width, height;          /* in pixels */
    const colour_index *pixels; /* row by row */
    unsigned looks; /* bits of enum drawing_look, or 0 to serve each look that no drawing names */
};

/*
 * One set of colours and sprites. All themes of a game use the same indices. An array of themes
 * ends with a zeroed one.
 */
struct theme {
    const char *name;                     /* as a level's `theme` setting gives it */
    const struct colour *colours;         /* indexed by colour_index */
    const struct drawing *const *sprites; /* for each sprite, its drawings and then a zeroed one */
};

#endif
