/* A limit on the time without a key or a click, with a warning before it is reached. */
#ifndef UI_IDLE_H
#define UI_IDLE_H

#include "base/poll_set.h"
#include "ui/warning.h"

/* Zeroed, there is no limit. */
struct idle {
    milliseconds limit;
    milliseconds active_time; /* of the latest key or click; 0 before the first frame */
    bool warned;
    bool expired;
};

void idle_update(struct idle *idle, milliseconds now, struct warning *warning,
                 struct poll_set *wait);

#endif
