/*
 * Draws pixels on a canvas (a grid of terminal cells). Call picture_begin, draw, call picture_show,
 * and then write any text over the result. A canvas has memory for only one picture at a time. A
 * pixel is the index of a colour in a theme (canvas/theme.h). Drawing outside the picture does
 * nothing.
 *
 * The canvas's look (its style of drawing) says how a cell is divided into pixels: into halves (1
 * by 2) or, in the rich look, into quadrants (2 by 2) or sextants (2 by 3). So 80 by 22 cells are
 * 80x44, 160x44 or 160x66 pixels. Pixels need not be square, so a struct box or a struct vector is
 * in the units of the game's world; ints are in pixels. A cell has only two colours however it is
 * divided, and canvas/pixel_buffer.h chooses them.
 *
 * Whoever draws a game must keep to two rules. In the lean look, which is for slow connections,
 * change few cells from frame to frame. Let nothing flash more than three times a second.
 */
#ifndef CANVAS_PICTURE_H
#define CANVAS_PICTURE_H

#include "canvas/theme.h"
#include "canvas/viewport.h"

/* A picture that is being drawn. It borrows the canvas's memory, so there is nothing to free. */
struct picture {
    struct canvas *canvas;
    const struct theme *theme;
    colour_index *pixels; /* row by row */
    int width, height;    /* in pixels */
    struct vector scale;  /* pixels for each unit of the world, across and down */
    int left, top;        /* the pixel at which the world's origin lies */
};

/*
 * Begins a picture that covers the canvas. `viewport` places the world on it; with NULL, the origin
 * is at the top left and a unit is one column or half a row. The pixels are not cleared.
 */
struct picture picture_begin(struct canvas *canvas, const struct theme *theme,
                             const struct viewport *viewport);

/* Turns the pixels into the cells of the canvas. */
void picture_show(const struct picture *picture);

/*
 * Restores the pixels that picture_cache stored under the same `key`, theme, look, size and
 * viewport. Returns false if there are none; the caller then draws the scenery and caches it.
 */
bool picture_restore(const struct picture *picture, uint64_t key);

/*
 * Stores a copy of the pixels, so that scenery which does not move is drawn only once. `key`
 * identifies the scenery, and may be the level's serial number. A canvas caches only one picture.
 */
void picture_cache(const struct picture *picture, uint64_t key);

/* Returns the column of pixels that holds the world's coordinate `x`. */
int picture_x(const struct picture *picture, double x);

/* Returns the row of pixels that holds the world's coordinate `y`. */
int picture_y(const struct picture *picture, double y);

/* Returns the point of the world that lies in the middle of a pixel. */
struct vector picture_point(const struct picture *picture, int x, int y);

/* A rectangle of pixels: its top left corner and its size. */
struct pixel_rect {
    int x, y, width, height;
};

/* Returns the rectangle of pixels with the given corner and size. */
static inline struct pixel_rect pixel_rect_at(int x, int y, int width, int height)
{
    return (struct pixel_rect){.x = x, .y = y, .width = width, .height = height};
}

/* Returns the pixels whose centres are in a box, but at least one each way. It is not clipped. */
struct pixel_rect picture_pixels_in(const struct picture *picture, struct box box);

/* Sets every pixel. */
void picture_clear(const struct picture *picture, colour_index colour);

/* Sets one pixel. */
void picture_pixel(const struct picture *picture, int x, int y, colour_index colour);

/* Fills a rectangle of pixels. */
void picture_fill(const struct picture *picture, struct pixel_rect rect, colour_index colour);

/* Casts a shadow on a rectangle: each pixel whose colour has a `shaded` colour changes to that. */
void picture_shade(const struct picture *picture, struct pixel_rect rect);

/* Fills a box of the world. */
void picture_box(const struct picture *picture, struct box box, colour_index colour);

/* Draws the outermost pixels of a box of the world. */
void picture_outline(const struct picture *picture, struct box box, colour_index colour);

/* Draws a line, one pixel thick, between two points of the world. */
void picture_line(const struct picture *picture, struct vector from, struct vector to,
                  colour_index colour);

/* Fills all that lies outside the world, which reaches from the origin to `world`. */
void picture_surround(const struct picture *picture, struct vector world, colour_index colour);

/*
 * Draws a filled circle. Its size in pixels is the same anywhere, so it does not wobble as it
 * moves.
 */
void picture_disc(const struct picture *picture, struct vector centre, double radius,
                  colour_index colour);

/* Draws `dots` evenly spaced pixels on a circle, or an unbroken circle if `dots` is 0. */
void picture_ring(const struct picture *picture, struct vector centre, double radius, int dots,
                  colour_index colour);

/* Which sprite to draw, and how. */
struct sprite_style {
    int sprite;              /* its index in the theme, such as LAVA_HERO */
    bool mirrored;           /* left and right are swapped */
    colour_index silhouette; /* unless NO_COLOUR_INDEX, the whole sprite is drawn in this colour */
};

/*
 * Draws a sprite, centred on the bottom side of `box`. Of its drawings for the canvas's look, uses
 * the one whose size is nearest to the box's, and stretches its width or height only if that is off
 * by more than one pixel plus a sixth of the box's. The size in pixels is the same anywhere, so the
 * sprite does not wobble as it moves.
 */
void picture_sprite(const struct picture *picture, struct box box, struct sprite_style style);

/*
 * Fills a box with copies of a sprite, which repeat from the world's origin. Each copy is stretched
 * to exactly `size`, in units of the world.
 */
void picture_tile(const struct picture *picture, struct box box, int sprite, struct vector size);

#endif
