/*
 * Tracks how far the picture that the player sees is behind the game, as it is over a slow
 * connection. match/timeline.h uses the result to apply a key at the tick that the player saw.
 */
#ifndef INPUT_LAG_H
#define INPUT_LAG_H

#include "base/event.h"

/* The most lag that is made up for: in milliseconds, and in ticks at full speed. */
enum { LONGEST_LAG = 300, LONGEST_LAG_TICKS = 9 };

/* The latest measurement of the lag, and the times of recent ticks. Zeroed, there is no lag. */
struct lag {
    milliseconds age;       /* of the picture that the player sees; at most LONGEST_LAG */
    milliseconds seen_time; /* when that picture was drawn */
    milliseconds tick_times[LONGEST_LAG_TICKS]; /* when the latest ticks ran; a ring buffer */
    unsigned ticks;                             /* how many ticks have been counted in all */
};

/*
 * Records that the player's picture is `age` old at `now`. An age above LONGEST_LAG counts as
 * LONGEST_LAG. Call it before each tick and event.
 */
void lag_measure(struct lag *lag, milliseconds age, milliseconds now);

/* Records that a tick of the game runs at `now`. */
void lag_count_tick(struct lag *lag, milliseconds now);

/* Returns how many of the latest ticks the player has not seen yet, at most LONGEST_LAG_TICKS. */
int lag_unseen_ticks(const struct lag *lag);

#endif
