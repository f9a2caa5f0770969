/*
 * Draws the lighting of Shade Chase over scenery that is already in the picture: shadows, the shade
 * of clouds, what gardeners see, and the sun. Times are seconds on the game's clock.
 */
#ifndef GAMES_SHADE_LIGHT_H
#define GAMES_SHADE_LIGHT_H

#include "canvas/picture.h"
#include "core/level.h"

/*
 * Returns `time` rounded, up or down, for drawing an object that moves `speed` units a second. The
 * object then moves in steps, so most frames leave it unchanged and send the terminal nothing for
 * it. The steps are longer where the picture's look (its level of detail) allows fewer bytes.
 */
double light_time_shown(const struct picture *picture, double time, double speed);

/* Darkens the pixels that lie in a shadow or under a cloud at `time`. */
void light_draw_shade(const struct picture *picture, const struct level *level, double time);

/*
 * Writes arrows on the clouds at `time`, which point the way that they drift. Call it after
 * picture_show, with the viewport that the picture was begun with.
 */
void light_write_drift(const struct picture *picture, const struct viewport *viewport,
                       const struct level *level, double time);

/*
 * Tints the sunlit ground within the distance `sight` of the point `gardener`. Call
 * light_draw_shade first, so that shaded ground is left alone.
 */
void light_draw_sight(const struct picture *picture, struct vector gardener, double sight);

/* Draws the outline of the shade at `time`, to show where the shade is going to be. */
void light_draw_outline(const struct picture *picture, const struct level *level, double time);

/*
 * Draws the sun on the edge of the picture, on the side that the light comes from. `angle` is where
 * shadows point, in degrees clockwise from the right.
 */
void light_draw_sun(const struct picture *picture, double angle);

#endif
