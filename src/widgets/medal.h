/* Medals, each with a shape as well as a colour. MEDAL_NONE is a win that earned none. */
#ifndef WIDGETS_MEDAL_H
#define WIDGETS_MEDAL_H

#include "canvas/pen.h"
#include "core/score.h"

const struct colour *medal_colour(enum medal medal);
const char *medal_mark(enum medal medal);

enum { MEDAL_COLUMNS = 9, MEDAL_ROWS = 5 };

/* Without colours or blocks, a medal has only its mark. */
static inline bool medal_has_picture(enum medal medal, struct look look)
{
    return medal != MEDAL_NONE && look.depth != DEPTH_NONE && !look.ascii;
}

/* Draws its picture over the background, from a place on. */
void medal_draw(struct canvas *canvas, int column, int row, enum medal medal);

/* Such as "★ gold", or "won". */
void medal_write(struct pen *pen, enum medal medal);

/* How many there are of each that has been earned: briefly, or with their names. */
void medals_write(struct pen *pen, const int counts[MEDAL_COUNT], bool with_names);

#endif
