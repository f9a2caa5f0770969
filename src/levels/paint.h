/* Changes to a draft's map. */
#ifndef LEVELS_PAINT_H
#define LEVELS_PAINT_H

#include "canvas/canvas.h"
#include "levels/draft.h"

/* A symbol of which there may be only one is moved to the area's top left instead. */
void draft_fill(struct draft *draft, struct rectangle area, char symbol);

/* These return false, with the map as it was, if memory or the game's limits forbid the size. */

/* Cuts at the right and the bottom, or pads there with the game's blank. */
bool draft_resize(struct draft *draft, int columns, int rows, struct error *error);
/*
 * Toward the right or down, adds a column or a row after the given cell's, and continues its walls
 * and stretches. Toward the left or up, removes the cell's own.
 */
bool draft_stretch(struct draft *draft, int column, int row, input_bits direction,
                   struct error *error);

#endif
