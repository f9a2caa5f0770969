/*
 * The memory in which a canvas's pictures are drawn, and the one step that turns pixels into cells.
 */
#ifndef CANVAS_PIXEL_BUFFER_H
#define CANVAS_PIXEL_BUFFER_H

#include "canvas/canvas.h"
#include "canvas/theme.h"

enum { CELL_MAX_PIXELS = 6, PIXEL_BUFFER_FITS = 1024 };

/* The two inks that stand best for a cell's pixels, and which of those take `fore`. */
struct fit {
    uint64_t pixels; /* a byte each */
    ink fore, back;
    uint8_t shape;
};

struct pixel_buffer {
    ink *pixels;
    ink *scenery;
    uint64_t scenery_key;
    uint64_t row_key;
    /* The fits that were last worked out, and for what. */
    const struct theme *theme;
    enum division division;
    struct fit fits[PIXEL_BUFFER_FITS];
    struct cell row[];
};

/* It is one block, for free(). NULL if memory runs out. */
struct pixel_buffer *pixel_buffer_new(int columns, int rows);

static inline int pixels_across(enum division division)
{
    return division == INTO_HALVES ? 1 : 2;
}

static inline int pixels_down(enum division division)
{
    return division == INTO_SEXTANTS ? 3 : 2;
}

/* Covers the canvas with its easel's pixels. Where there is no ink, the background stays. */
void pixel_buffer_show(struct canvas *canvas, const struct theme *theme);

#endif
