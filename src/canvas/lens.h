/* Draws a game's world, in its own units, as pixels on a canvas of any size. */
#ifndef CANVAS_LENS_H
#define CANVAS_LENS_H

#include "base/geometry.h"
#include "canvas/canvas.h"

/* Where a view has scrolled to. A zeroed camera has yet to find its subject. */
struct camera {
    double scale;
    int x, y;
};

struct lens {
    struct canvas *canvas;
    double scale;  /* pixels a unit */
    int left, top; /* the pixel of the world's origin */
};

/* A picture whose characters are '.' for nothing, or a digit that picks one of `colours`. */
struct sprite {
    int width, height;
    const char *pixels;
    const struct colour *const *colours;
};

/*
 * Scrolls along one axis, and returns where the view now starts. A world that fits is centred.
 * Otherwise `focus` may roam a still zone in the middle; leaving it drags the view along or, with
 * `jump`, makes it leap ahead once.
 */
int camera_follow(int start, int focus, int view, int world, bool jump);

/* The largest scale at which a world fits the canvas. */
double lens_fitting_scale(const struct canvas *canvas, struct vector world);

struct lens lens_follow(struct canvas *canvas, struct camera *camera, double scale,
                        struct vector world, struct vector focus);

/* The pixel that holds a point. */
int lens_x(const struct lens *lens, double x);
int lens_y(const struct lens *lens, double y);
int lens_row(const struct lens *lens, double y);

/* What the canvas shows of the world. */
struct box lens_view(const struct lens *lens);

/* Covers the pixels whose centres are in the box. */
void lens_box(const struct lens *lens, struct box box, const struct colour *colour);

/* Paints over all that lies outside a world of this size. */
void lens_surround(const struct lens *lens, struct vector world, const struct colour *colour);

/* A disc or a sprite keeps its size in pixels wherever it is, so it does not wobble as it moves. */
void lens_disc(const struct lens *lens, struct vector centre, double radius,
               const struct colour *colour);
void lens_sprite(const struct lens *lens, struct box box, const struct sprite *sprite,
                 bool mirrored);

/* `dots` points on a circle; 0 for an unbroken line. */
void lens_ring(const struct lens *lens, struct vector centre, double radius, int dots,
               const struct colour *colour);

/* Centres text on a point. With NULL for `back`, the background stays. */
void lens_label(const struct lens *lens, struct vector centre, const char *text,
                const struct colour *fore, const struct colour *back);

#endif
