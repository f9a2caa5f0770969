/* The clock by which deadlines are set. It never goes back, whatever is done to the date. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include "base/event.h"

/* Returns the time on the monotonic clock. Safe in a signal handler. */
milliseconds clock_now(void);

#endif
