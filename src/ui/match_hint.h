/* A board game's hints: asking for one, and putting the answer into words. */
#ifndef UI_MATCH_HINT_H
#define UI_MATCH_HINT_H

#include "ui/ui.h"

void match_ask_hint(struct match *match, milliseconds now);
void match_stop_hint(struct match *match);
/* Shows a hint that has been worked out. Returns whether there is anything new to draw. */
bool match_collect_hint(struct ui *ui, milliseconds now);

#endif
