/* What the screens say and show of a ledger's daily levels. */
#ifndef SCREEN_PARTS_DAILY_TEXT_H
#define SCREEN_PARTS_DAILY_TEXT_H

#include "canvas/pen.h"
#include "store/ledger.h"
#include "widgets/month.h"

struct month month_of_ledger(const struct ledger *ledger, int chosen, int today);

/* A sentence on how a day went, and one on the streak. */
void write_day(struct pen *pen, const struct game *game, const struct ledger *ledger, int date,
               int today);
void write_streak(struct pen *pen, const struct ledger *ledger, int today);

#endif
