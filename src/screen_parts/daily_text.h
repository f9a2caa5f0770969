/*
 * Shows a player's results in the daily levels, for the calendar and the list of levels. The
 * results come from a ledger, the stored table of daily wins (store/ledger.h). Dates are numbers of
 * the form YYYYMMDD.
 */
#ifndef SCREEN_PARTS_DAILY_TEXT_H
#define SCREEN_PARTS_DAILY_TEXT_H

#include "canvas/pen.h"
#include "store/ledger.h"
#include "widgets/month.h"

/* Returns the month that contains the date `chosen`, with the ledger's wins and medals in it. */
struct month month_of_ledger(const struct ledger *ledger, int chosen, int today);

/* Writes a paragraph that says whether the daily level of `date` was won, and with what score. */
void write_day_result(struct pen *pen, const struct game *game, const struct ledger *ledger,
                      int date, int today);

/* Writes a paragraph with the current streak of daily wins, and the longest if that was longer. */
void write_streak(struct pen *pen, const struct ledger *ledger, int today);

#endif
