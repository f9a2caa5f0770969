/* Draws the parts of a garden that do not move: ground, water, hedges, roofs and awnings. */
#ifndef GAMES_SHADE_SCENERY_H
#define GAMES_SHADE_SCENERY_H

#include "view/view.h"

/*
 * Draws the scenery of the scene's level without shadows, setting every pixel of `picture`. `angle`
 * is where shadows point, in degrees, and decides which sides of the roofs are lit. The result is
 * cached in the picture's canvas, so most calls only copy it.
 */
void scenery_draw(const struct scene *scene, const struct picture *picture, double angle);

#endif
