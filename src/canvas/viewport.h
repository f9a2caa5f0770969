/*
 * Maps a game's world, in its own units, onto a canvas (a grid of terminal cells) of any size, and
 * scrolls to follow a point, such as the player's figure. A pixel here is one column wide and half
 * a row high, however finely a picture divides the cells.
 */
#ifndef CANVAS_VIEWPORT_H
#define CANVAS_VIEWPORT_H

#include "base/geometry.h"
#include "canvas/canvas.h"

/* How far a view has scrolled. It is kept from frame to frame, and starts zeroed. */
struct camera {
    double scale; /* the scale at which `x` and `y` were found; 0 before the first frame */
    int x, y;     /* the column and row of the scaled world that are at the canvas's top left */
};

/* The mapping from the world to a canvas for one frame. */
struct viewport {
    struct canvas *canvas;
    double scale;  /* pixels for each unit of the world */
    int left, top; /* the pixel at which the world's origin lies */
};

/*
 * Computes the scrolling along one axis. Returns the new `start` of a view that is `view` long, in
 * a world that is `world` long, so that the coordinate `focus` is in sight. A world that fits is
 * centred, which can give a negative start. Otherwise the view stays still while `focus` is in its
 * middle zone. When `focus` leaves that zone, the view follows it step by step or, with `in_leaps`,
 * moves well past it, so that the view seldom has to move.
 */
int scroll_along_axis(int start, int focus, int view, int world, bool in_leaps);

/* Returns the largest scale at which a world of this size fits on the canvas. */
double viewport_fitting_scale(const struct canvas *canvas, struct vector world);

/*
 * Scrolls `camera` to keep the point `focus` in sight, in a world of size `world`, and returns the
 * viewport for this frame. A change of `scale` centres the camera on `focus` again.
 */
struct viewport viewport_follow(struct canvas *canvas, struct camera *camera, double scale,
                                struct vector world, struct vector focus);

/* Returns the column that holds the world's coordinate `x`. */
int viewport_x(const struct viewport *viewport, double x);

/* Returns the row of cells that holds the world's coordinate `y`. */
int viewport_row(const struct viewport *viewport, double y);

/* Returns the part of the world that the canvas shows. */
struct box viewport_visible_box(const struct viewport *viewport);

/* Writes text centred on a point of the world. A NULL `back` keeps the background. */
void viewport_label(const struct viewport *viewport, struct vector centre, const char *text,
                    const struct colour *fore, const struct colour *back);

#endif
