/* The colours and sprites of a picture. They are made from the files in art/. */
#ifndef CANVAS_THEME_H
#define CANVAS_THEME_H

#include "canvas/colour.h"

/* The number of a colour in a theme. */
typedef uint8_t ink;

enum { NO_INK = 0 };

/* A sprite at one size, row by row. */
struct drawing {
    int width, height;
    const ink *pixels;
};

/* A list of them ends with a zeroed one, and so does each sprite's list of drawings. */
struct theme {
    const char *name;
    const struct colour *colours;
    const struct drawing *const *sprites;
};

#endif
