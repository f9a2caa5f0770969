/* Lets a screen that shows the daily levels follow the date, which changes at midnight in UTC. */
#ifndef SCREEN_PARTS_MIDNIGHT_H
#define SCREEN_PARTS_MIDNIGHT_H

#include "base/poll_set.h"

/*
 * Sets `*date` to what `today` gives, and returns whether that changed it. Makes the loop's sleep
 * end at the next midnight. Call it from a screen's `update`.
 */
bool midnight_update(int *date, int (*today)(void), milliseconds now, struct poll_set *wait);

#endif
