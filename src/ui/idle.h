/* A limit on how long a visitor may go without using the keyboard or the pointer. */
#ifndef UI_IDLE_H
#define UI_IDLE_H

#include "base/poll_set.h"
#include "ui/warning.h"

/* Measures the time since the user's last input. A zeroed timer never expires. */
struct idle_timer {
    milliseconds limit; /* how long the user may be idle; 0 for no limit */
    /* When the latest input came. The owner sets it; if it is 0, idle_update sets it to `now`. */
    milliseconds active_time;
    bool warned;  /* the user has been warned since that input */
    bool expired; /* the limit has been reached */
};

/*
 * Updates `warned` and `expired`, and adds the timer's next deadline to `wait`. Sets `warning` once
 * when a quarter of the limit is left, or a minute if that is less. Does nothing if `limit` is 0.
 */
void idle_update(struct idle_timer *idle, milliseconds now, struct warning *warning,
                 struct poll_set *wait);

#endif
