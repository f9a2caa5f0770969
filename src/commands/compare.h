/* Loads the plays (stored lists of inputs) that the command `watch` compares. */
#ifndef COMMANDS_COMPARE_H
#define COMMANDS_COMPARE_H

#include "ui/navigation.h"

/*
 * Loads the `count` levels in `names` with their plays, labels each, and sets `*navigation` to open
 * the comparison screen on them. Free `*navigation` with navigation_free. If there are too many,
 * one cannot be loaded or has no play, memory runs out, or they are not all the same level, reports
 * that and returns false with nothing to free.
 */
bool compared_plays_open(char *const *names, int count, struct navigation *navigation);

#endif
