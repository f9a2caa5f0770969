/*
 * The colours, sprites and tiles with which a game is drawn. art/compile.awk generates them from
 * the files in art/, together with a constant for each index, such as LAVA_HERO.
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

/* The picture of a board game's tile at one size. Its arrays go row by row. */
struct tile_drawing {
    int columns, rows;
    bool has_blocks; /* it needs 256 colours, and cannot be shown in ASCII */
    const uint32_t *glyphs;
    /* The colours of each character and behind it. NO_COLOUR_INDEX keeps the old background. */
    const colour_index *fores, *backs;
};

/*
 * One set of colours, sprites and tiles. All themes of a game use the same indices. An array of
 * themes ends with a zeroed one.
 */
struct theme {
    const char *name;                     /* as a level's `theme` setting gives it */
    const struct colour *colours;         /* indexed by colour_index */
    const struct drawing *const *sprites; /* for each sprite, its drawings and then a zeroed one */
    const struct tile_drawing *const *tiles; /* the same for each tile */
};

#endif
