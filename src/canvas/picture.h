/*
 * Draws pixels in a theme's inks, as finely as the look allows. A pixel need not be square, so
 * shapes are given in a world's units. Drawing outside the picture does nothing.
 *
 * A canvas has room for one picture at a time: begin it, draw, show it, and then write any text.
 */
#ifndef CANVAS_PICTURE_H
#define CANVAS_PICTURE_H

#include "canvas/theme.h"
#include "canvas/viewport.h"

struct picture {
    struct canvas *canvas;
    const struct theme *theme;
    ink *pixels; /* row by row */
    int width, height;
    struct vector scale; /* pixels a unit */
    int left, top;       /* the pixel of the world's origin */
};

/* With NULL for the lens, a unit is a column or half a row, from the top left. Its pixels are yet
 * to be set. */
struct picture picture_begin(struct canvas *canvas, const struct theme *theme,
                             const struct viewport *viewport);
void picture_show(const struct picture *picture);

/*
 * Still scenery is drawn once. The first call puts it back and returns true, if the second has kept
 * it under this key, with the same theme, look, size and lens.
 */
bool picture_recall(const struct picture *picture, uint64_t key);
void picture_keep(const struct picture *picture, uint64_t key);

/* The pixel that holds a point, and the point in the middle of a pixel. */
int picture_x(const struct picture *picture, double x);
int picture_y(const struct picture *picture, double y);
struct vector picture_point(const struct picture *picture, int x, int y);

/* An area of pixels. */
struct patch {
    int x, y, width, height;
};

static inline struct patch patch_at(int x, int y, int width, int height)
{
    return (struct patch){.x = x, .y = y, .width = width, .height = height};
}

/* The pixels whose centres are in a box; and at least one. */
struct patch picture_patch(const struct picture *picture, struct box box);

void picture_clear(const struct picture *picture, ink colour);
void picture_pixel(const struct picture *picture, int x, int y, ink colour);
void picture_fill(const struct picture *picture, struct patch patch, ink colour);

/* Turns each pixel into its `shaded` ink, if it has one. */
void picture_shade(const struct picture *picture, struct patch patch);

void picture_box(const struct picture *picture, struct box box, ink colour);
void picture_outline(const struct picture *picture, struct box box, ink colour);
void picture_line(const struct picture *picture, struct vector from, struct vector to, ink colour);

/* Paints over all that lies outside a world of this size. */
void picture_surround(const struct picture *picture, struct vector world, ink colour);

/* A disc or a sprite keeps its size in pixels wherever it is, so it does not wobble as it moves. */
void picture_disc(const struct picture *picture, struct vector centre, double radius, ink colour);

/* `dots` points on a circle; 0 for an unbroken line. */
void picture_ring(const struct picture *picture, struct vector centre, double radius, int dots,
                  ink colour);

struct stance {
    int sprite;
    bool mirrored;
    ink silhouette; /* unless NO_INK, all of it has this colour */
};

/*
 * Takes the drawing whose size is nearest to the box's, and stands it on the middle of the box's
 * lower side. It is stretched only if it is off by more than a pixel and a sixth.
 */
void picture_sprite(const struct picture *picture, struct box box, struct stance stance);

/* Covers a box with a sprite that is `size` large, repeated from the world's origin, and always
 * stretched to fit. */
void picture_tile(const struct picture *picture, struct box box, int sprite, struct vector size);

#endif
