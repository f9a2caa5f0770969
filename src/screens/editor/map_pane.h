/*
 * The map pane, which is the part of the editor's screen that shows the map. It shows either the
 * map's symbols or the picture, which is the level as its game draws it. If there is room beside
 * the symbols, a small picture is drawn there too.
 */
#ifndef SCREENS_EDITOR_MAP_PANE_H
#define SCREENS_EDITOR_MAP_PANE_H

#include "screens/editor/state.h"

/*
 * The screen rows of the palette of symbols and of the top of the map pane. Row 0 is the top bar.
 */
enum { PALETTE_ROW = 1, MAP_PANE_ROW };

/*
 * Draws the map with the cursor and the selection, and records in `editor` where its cells went.
 * `canvas` is the part of the screen that starts at MAP_PANE_ROW.
 */
void map_pane_draw(struct editor *editor, struct canvas *canvas);

/* Returns the map cell at a screen position, as last drawn. The cell may lie outside the map. */
struct cell_position map_pane_cell_at(const struct editor *editor, int column, int row);

/*
 * Returns the colours in which the editor draws a map cell. `symbol` must be one of the game's
 * symbols, or a value for which map_is_unknown_symbol is true.
 */
const struct symbol_style *symbol_style_of(const struct game *game, char symbol);

/*
 * Returns the time that the picture should show, in seconds from the start of the level. If the
 * game has a time_cycle (a period in which the level repeats), this is the time of the chosen step.
 * If the map's rows stand for times, it is the time of the cursor's row. Otherwise it is 0.
 */
double map_pane_seconds(const struct editor *editor, const struct level *level);

#endif
