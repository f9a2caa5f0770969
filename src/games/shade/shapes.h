/* Outlines of the shapes by which the rules tell what touches what. */
#ifndef GAMES_SHADE_SHAPES_H
#define GAMES_SHADE_SHAPES_H

#include "view/view.h"

void shade_draw_shapes(const struct scene *scene, const struct picture *picture);

#endif
