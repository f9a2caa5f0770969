/* What keys and clicks do in a match. */
#ifndef UI_MATCH_INPUT_H
#define UI_MATCH_INPUT_H

#include "ui/ui.h"

void match_stroke(struct ui *ui, const struct stroke *stroke);
void match_click(struct ui *ui, int column, int row);

#endif
