/* Plans that take long to replay, read or draw. */
#ifndef SUPPORT_SLOW_PLANS_H
#define SUPPORT_SLOW_PLANS_H

#include "base/buffer.h"

/* Lava Run, with ten thousand moving blocks of lava, and a play that takes minutes to replay. */
struct buffer plan_of_many_movers(void);

/* The largest map of Lava Run, with ten thousand moving blocks of lava and no play. */
struct buffer plan_of_largest_map(void);

/* Return Bullets, with a thousand full rows of its slowest bullets. */
struct buffer plan_of_slow_bullets(void);

#endif
