/* Separates level files that were joined into one, as by "cat *.plan". */
#ifndef PLAN_JOINED_H
#define PLAN_JOINED_H

#include "plan/span.h"

/*
 * Removes the first plan from `*text`, which narrow_text has narrowed, and returns it. The next
 * plan begins with the settings and comments that stand above the second "map:" line. If there is
 * no such line, all of the text is taken.
 */
struct span joined_take_plan(struct span *text);

#endif
