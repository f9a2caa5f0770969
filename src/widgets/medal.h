/*
 * Draws medals. Each has its own shape as well as its own colour, so that they differ on a terminal
 * without colours. Here MEDAL_NONE stands for a win that earned no medal.
 */
#ifndef WIDGETS_MEDAL_H
#define WIDGETS_MEDAL_H

#include "canvas/pen.h"
#include "core/score.h"

/* Returns the colour for text about a medal. */
const struct colour *medal_colour(enum medal medal);

/* Returns the one character that stands for a medal, such as "★", as a static string. */
const char *medal_mark(enum medal medal);

/* The size of a medal's picture. */
enum { MEDAL_COLUMNS = 9, MEDAL_ROWS = 5 };

/*
 * Returns whether medal_draw can be used: the medal must not be MEDAL_NONE, and `look`, which says
 * what the terminal can show, must allow colours and block characters.
 */
static inline bool medal_has_picture(enum medal medal, struct look look)
{
    return medal != MEDAL_NONE && look.depth != DEPTH_NONE && !look.ascii;
}

/* Draws a medal's picture over the existing background, with its top left at the given cell. */
void medal_draw(struct canvas *canvas, int column, int row, enum medal medal);

/* Writes a medal's mark and name, such as "★ gold". MEDAL_NONE is "· won". */
void medal_write(struct pen *pen, enum medal medal);

/*
 * Writes how many of each medal there are, such as "★ 3  ● 1", or `with_names` "★ 3 gold  ● 1
 * bronze". It leaves out MEDAL_NONE, and any medal whose count is 0.
 */
void medals_write(struct pen *pen, const int counts[MEDAL_COUNT], bool with_names);

#endif
