/* Draws all of a garden that stands still: the ground, water, hedges, roofs and awnings. */
#ifndef GAMES_SHADE_SCENERY_H
#define GAMES_SHADE_SCENERY_H

#include "view/view.h"

/* Sets every pixel of the picture. `angle` is where shadows point, in degrees. */
void garden_draw_scenery(const struct scene *scene, const struct picture *picture, double angle);

#endif
