/* A level's name, as far as a canvas can show it. */
#ifndef WIDGETS_LEVEL_TITLE_H
#define WIDGETS_LEVEL_TITLE_H

#include "canvas/pen.h"
#include "core/level.h"

struct level_title {
    char text[256];
};

/*
 * A name in another script may end with a translation in brackets. That alone is given where the
 * script cannot be shown, or the whole is wider than `columns`.
 */
struct level_title level_title(const struct level *level, const struct canvas *canvas, int columns);

#endif
