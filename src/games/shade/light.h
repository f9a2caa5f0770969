/* Draws what the sun does to the scenery: shadows, the shade of clouds, and what gardeners see. */
#ifndef GAMES_SHADE_LIGHT_H
#define GAMES_SHADE_LIGHT_H

#include "canvas/picture.h"
#include "core/level.h"

/*
 * The time at which to draw something that moves so many units a second. It goes in steps, as small
 * as the look can afford, so that most frames change nothing of it and cost nothing to send.
 */
double light_time_shown(const struct picture *picture, double time, double speed);

void light_draw_shade(const struct picture *picture, const struct level *level, double time);

/* Colours the ground that is still sunlit, within a gardener's sight. */
void light_draw_sight(const struct picture *picture, struct vector gardener, double sight);

/* Outlines the shade as it will be at a time. */
void light_draw_outline(const struct picture *picture, const struct level *level, double time);

/* The field is its own sun dial: the sun travels round its edge. */
void light_draw_sun(const struct picture *picture, double angle);

#endif
