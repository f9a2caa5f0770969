/* Draws the editor: its bars, its palette, what it has to say, and its cards. */
#ifndef SCREENS_EDITOR_VIEW_H
#define SCREENS_EDITOR_VIEW_H

#include "ui/screen.h"

void editor_draw(struct screen *screen, struct canvas *canvas);

#endif
