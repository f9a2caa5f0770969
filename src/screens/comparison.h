/* Several plays of one level, shown side by side and wound together. */
#ifndef SCREENS_COMPARISON_H
#define SCREENS_COMPARISON_H

#include "input/bindings.h"
#include "ui/screen.h"

extern const struct screen_type comparison_screen;

/* NULL if memory runs out. */
struct screen *comparison_screen_new(const struct bindings *bindings,
                                     const struct compared_plays *compared);

#endif
