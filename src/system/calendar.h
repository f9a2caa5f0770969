/* The few things that depend on the date. */
#ifndef SYSTEM_CALENDAR_H
#define SYSTEM_CALENDAR_H

#include <stdint.h>

/* Today in UTC, as a number such as 20261225. */
int calendar_today(void);

/* Different each time, and short enough to type. */
uint64_t calendar_fresh_seed(void);

#endif
