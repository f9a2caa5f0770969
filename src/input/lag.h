/* How far the picture that the player sees is behind the game. */
#ifndef INPUT_LAG_H
#define INPUT_LAG_H

#include "base/event.h"

/* No more than this is made up for: in milliseconds, and in ticks at full speed. */
enum { LONGEST_LAG = 300, LONGEST_LAG_TICKS = 9 };

/* Zeroed, there is none. */
struct lag {
    milliseconds age;       /* of that picture */
    milliseconds seen_time; /* when it was drawn */
    milliseconds tick_times[LONGEST_LAG_TICKS];
    unsigned ticks;
};

/* Call before each tick and each event. */
void lag_measure(struct lag *lag, milliseconds age, milliseconds now);
void lag_count_tick(struct lag *lag, milliseconds now);

/* How many of the latest ticks the player has yet to see. */
int lag_unseen_ticks(const struct lag *lag);

#endif
