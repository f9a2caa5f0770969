/* Draws the level editor: its bars, its palette, the map, the status lines and the dialog boxes. */
#ifndef SCREENS_EDITOR_VIEW_H
#define SCREENS_EDITOR_VIEW_H

#include "ui/screen.h"

/* Draws the whole of the editor. This is the screen's `draw` hook. */
void editor_draw(struct screen *screen, struct canvas *canvas);

#endif
