/* Matches on generated levels. These warn the player if they fail. */
#ifndef UI_FRESH_LEVELS_H
#define UI_FRESH_LEVELS_H

#include "ui/ui.h"

/* Rounds count from 1, and grow harder. */
bool match_open_endless(struct ui *ui, const struct game *game, int round);

/* `date` is as calendar_today gives it, and is the seed. */
bool match_open_daily(struct ui *ui, const struct game *game, int date);

#endif
