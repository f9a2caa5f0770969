/*
 * The screen that replays several plays (lists of inputs) of one level side by side. They run,
 * pause and seek together.
 */
#ifndef SCREENS_COMPARISON_H
#define SCREENS_COMPARISON_H

#include "input/bindings.h"
#include "ui/screen.h"

/*
 * Creates the screen with its own copies of the plays, of which there must be at least one. Returns
 * NULL if memory runs out.
 */
struct screen *comparison_screen_new(const struct bindings *bindings,
                                     const struct compared_plays *compared);

#endif
