/* The values that come from the system's date and time. */
#ifndef SYSTEM_CALENDAR_H
#define SYSTEM_CALENDAR_H

#include <stdint.h>

/* Returns today's date in UTC as a number such as 20261225, or 0 on failure. */
int calendar_today(void);

/* Returns a seed for a random level, made from the time. It has at most nine digits, for typing. */
uint64_t calendar_fresh_seed(void);

#endif
