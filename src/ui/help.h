/* A game's rules, keys and picture, explained from its tables. */
#ifndef UI_HELP_H
#define UI_HELP_H

#include "ui/ui.h"

void help_draw(const struct ui *ui, const struct game *game, struct canvas *canvas);

#endif
