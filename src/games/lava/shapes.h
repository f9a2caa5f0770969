/* Outlines of the shapes by which the rules tell what touches what. */
#ifndef GAMES_LAVA_SHAPES_H
#define GAMES_LAVA_SHAPES_H

#include "view/view.h"

void lava_draw_shapes(const struct scene *scene, const struct picture *picture);

#endif
