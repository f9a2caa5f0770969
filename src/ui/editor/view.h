/* Draws the editor: its bars, its palette, what it has to say, and its cards. */
#ifndef UI_EDITOR_VIEW_H
#define UI_EDITOR_VIEW_H

#include "ui/ui.h"

void editor_draw(struct ui *ui, struct canvas *canvas);

#endif
