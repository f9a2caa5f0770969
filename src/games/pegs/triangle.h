/*
 * Reads triangles that are not drawn in the usual way, with each row shifted by one column from the
 * last, and notices those that lack the setting `triangular`.
 */
#ifndef GAMES_PEGS_TRIANGLE_H
#define GAMES_PEGS_TRIANGLE_H

#include "core/level.h"

/* A board with fewer rows is too small to be told from a square one. */
enum { FEWEST_TRIANGLE_ROWS = 3 };

/* Returns whether the plan has a `triangular` setting other than 0. */
bool pegs_is_triangular(const struct plan *plan);

/*
 * If the plan is triangular and its map is a right-angled triangle, with the holes of each row side
 * by side, staggers the rows. Returns false and sets `error` if the result would be too wide, or
 * memory runs out.
 */
bool pegs_stagger_triangle(struct map *map, const struct plan *plan, struct error *error);

/*
 * Returns an untranslated remark if the board looks triangular and its plan does not say whether it
 * is. Otherwise returns NULL.
 */
const char *pegs_remark(const struct level *level);

#endif
