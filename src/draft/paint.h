/* Changes the map of a draft, which is a level that is being edited. */
#ifndef DRAFT_PAINT_H
#define DRAFT_PAINT_H

#include "canvas/canvas.h"
#include "draft/draft.h"

/*
 * Fills `area`, which must lie within the map, with `symbol`, which must be one of the game's. A
 * symbol that a map may hold only once is instead moved to the area's top left cell.
 */
void draft_fill(struct draft *draft, struct rectangle area, char symbol);

/*
 * Resizes the map by cutting it at the right and the bottom, or padding it there with the game's
 * blank symbol. Returns false, with `error` set and the map unchanged, if the game does not allow
 * the size or memory runs out.
 */
bool draft_resize(struct draft *draft, int columns, int rows, struct error *error);

/*
 * Inserts or deletes a column or a row at the given cell. INPUT_RIGHT inserts a column after the
 * cell's, and INPUT_DOWN a row; walls, and runs of one symbol, continue through the new cells.
 * INPUT_LEFT deletes the cell's column, and INPUT_UP its row. It fails as draft_resize does.
 */
bool draft_stretch(struct draft *draft, int column, int row, input_bits direction,
                   struct error *error);

#endif
