/* Matches on generated levels. Each is an errand, which on failing warns and opens the menu. */
#ifndef UI_FRESH_LEVELS_H
#define UI_FRESH_LEVELS_H

#include "ui/ui.h"

/* Rounds count from 1, and grow harder. `news` is for the title card, and may be empty. */
void match_open_endless(struct ui *ui, const struct game *game, int round, const char *news);

/* `date` is as calendar_today gives it, and is the seed. */
void match_open_daily(struct ui *ui, const struct game *game, int date);

/* Starts an errand that gives `finish` the daily level as its replay. */
void fetch_daily(struct ui *ui, const struct game *game, int date, errand_ending *finish);

#endif
