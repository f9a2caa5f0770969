/* Draws a match: the game's own view, and the bars, messages and cards around it. */
#ifndef UI_MATCH_VIEW_H
#define UI_MATCH_VIEW_H

#include "ui/ui.h"

void match_draw(struct ui *ui, struct canvas *canvas);

/* Writes the directions and toggles that the controls hold, such as "→↑ run". */
void held_describe(const struct game *game, input_bits held, char *text, size_t size);

#endif
