/* Draws the collision shapes of Shade Chase, while the panel of numbers is on. */
#ifndef GAMES_SHADE_SHAPES_H
#define GAMES_SHADE_SHAPES_H

#include "view/view.h"

/* Outlines the circles that the rules use for the player, the awnings and the remaining papers. */
void shade_draw_shapes(const struct scene *scene, const struct picture *picture);

#endif
