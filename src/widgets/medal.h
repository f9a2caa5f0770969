/* Medals, each with a shape as well as a colour. MEDAL_NONE is a win that earned none. */
#ifndef WIDGETS_MEDAL_H
#define WIDGETS_MEDAL_H

#include "canvas/pen.h"
#include "core/score.h"

const struct colour *medal_colour(enum medal medal);
const char *medal_mark(enum medal medal);

/* Such as "★ gold", or "won". */
void medal_write(struct pen *pen, enum medal medal);

/* How many there are of each that has been earned: briefly, or with their names. */
void medals_write(struct pen *pen, const int counts[MEDAL_COUNT], bool with_names);

#endif
