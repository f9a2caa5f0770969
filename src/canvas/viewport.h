/* Places a game's world, in its own units, on a canvas of any size. */
#ifndef CANVAS_VIEWPORT_H
#define CANVAS_VIEWPORT_H

#include "base/geometry.h"
#include "canvas/canvas.h"

/* Where a view has scrolled to. A zeroed camera has yet to find its subject. */
struct camera {
    double scale;
    int x, y;
};

struct viewport {
    struct canvas *canvas;
    double scale;  /* pixels a unit */
    int left, top; /* the pixel of the world's origin */
};

/*
 * Scrolls along one axis, and returns where the view now starts. A world that fits is centred.
 * Otherwise `focus` may roam a still zone in the middle; leaving it drags the view along or, with
 * `jump`, makes it leap ahead once.
 */
int camera_follow(int start, int focus, int view, int world, bool jump);

/* The largest scale at which a world fits the canvas. */
double viewport_fitting_scale(const struct canvas *canvas, struct vector world);

struct viewport viewport_follow(struct canvas *canvas, struct camera *camera, double scale,
                                struct vector world, struct vector focus);

/* The pixel that holds a point. */
int viewport_x(const struct viewport *viewport, double x);
int viewport_y(const struct viewport *viewport, double y);
int viewport_row(const struct viewport *viewport, double y);

/* What the canvas shows of the world. */
struct box viewport_view(const struct viewport *viewport);

/* Centres text on a point. With NULL for `back`, the background stays. */
void viewport_label(const struct viewport *viewport, struct vector centre, const char *text,
                    const struct colour *fore, const struct colour *back);

#endif
