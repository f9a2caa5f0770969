/*
 * The memory in which a canvas's pictures are drawn, and the conversion of their pixels into
 * terminal cells. Only src/canvas uses it; other code draws through canvas/picture.h.
 *
 * A cell has up to six pixels but only two colours. Every pair of the pixels' colours is tried, and
 * the pair with the least error is taken. The error of a pixel counts for more on a higher layer,
 * so that the player's figure, items and dangers keep their colours at the scenery's cost. Results
 * are cached, since most cells of a picture are alike.
 */
#ifndef CANVAS_PIXEL_BUFFER_H
#define CANVAS_PIXEL_BUFFER_H

#include <math.h>

#include "canvas/canvas.h"
#include "canvas/theme.h"

/* The sizes of a pixel buffer's arrays. */
enum {
    CELL_MAX_PIXELS = 6,    /* the most pixels into which a cell is divided */
    PAIR_CACHE_SIZE = 1024, /* a power of two */
};

/* The two colours that best stand for the pixels of one cell. */
struct colour_pair {
    uint64_t pixels; /* the cache's key: the colour index of each pixel, a byte each */
    colour_index fore, back;
    uint8_t shape; /* a bit for each pixel, in reading order, set if it takes `fore` */
};

/* The pixels and the caches that a canvas shares with all its parts. */
struct pixel_buffer {
    colour_index *pixels;        /* the picture that is being drawn */
    colour_index *scenery;       /* the copy that picture_cache made */
    uint64_t scenery_key;        /* identifies what `scenery` holds */
    uint64_t row_key;            /* identifies what `row` holds */
    const struct theme *theme;   /* the theme for which `pair_cache` is valid */
    enum cell_division division; /* the division for which `pair_cache` is valid */
    struct colour_pair pair_cache[PAIR_CACHE_SIZE];
    struct cell row[]; /* the copy that canvas_cache_row made */
};

/* Allocates the buffer for a canvas of this size. Release it with free(). NULL if out of memory. */
struct pixel_buffer *pixel_buffer_new(int columns, int rows);

/* Rounds a length or a place to whole pixels. A half goes up, on either side of the origin. */
static inline int nearest_pixel(double pixels)
{
    return (int)floor(pixels + 0.5);
}

/* Returns the width of a cell in pixels. */
static inline int pixels_across(enum cell_division division)
{
    return division == INTO_HALVES ? 1 : 2;
}

/* Returns the height of a cell in pixels. */
static inline int pixels_down(enum cell_division division)
{
    return division == INTO_SEXTANTS ? 3 : 2;
}

/*
 * Replaces every cell of the canvas with the pixels of its buffer. A pixel of NO_COLOUR_INDEX takes
 * the background that its cell had.
 */
void pixel_buffer_show(struct canvas *canvas, const struct theme *theme);

#endif
