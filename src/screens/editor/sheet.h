/* The editor's map: as its symbols, as the game draws it, or both where there is room. */
#ifndef SCREENS_EDITOR_SHEET_H
#define SCREENS_EDITOR_SHEET_H

#include "screens/editor/state.h"

/* The rows of the screen, from the top. */
enum { PALETTE_ROW = 1, SHEET_ROW };

/* `canvas` is the part of the screen from SHEET_ROW on. */
void sheet_draw(struct editor *editor, struct canvas *canvas);
/* The cell at a place on the screen, which may be off the map. */
struct cell_position sheet_cell_at(const struct editor *editor, int column, int row);

const struct symbol_style *symbol_style_of(const struct game *game, char symbol);
/* The moment that the picture shows, in seconds from the start. */
double sheet_seconds(const struct editor *editor, const struct level *level);

#endif
