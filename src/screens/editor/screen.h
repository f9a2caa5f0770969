/* The level editor. */
#ifndef SCREENS_EDITOR_SCREEN_H
#define SCREENS_EDITOR_SCREEN_H

#include "ui/screen.h"

extern const struct screen_type editor_screen;

/* Takes the document over, and sets it to NULL, unless it fails. */
struct screen *editor_screen_new(const struct bindings *bindings, struct document **document);

#endif
