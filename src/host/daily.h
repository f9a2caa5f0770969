/*
 * A host keeps each recent daily level once it has been made. So everyone gets the same one even
 * across an upgrade, and only the day's first visitor waits for it.
 */
#ifndef HOST_DAILY_H
#define HOST_DAILY_H

#include "host/host.h"

/* Gives the level with its winning play. With NULL for `host`, just makes it. */
bool daily_level(const struct catalogue *catalogue, const struct host *host,
                 const struct game *game, int date, struct replay *replay,
                 struct progress *progress);
/* The same, but only if it has been made already. */
bool daily_level_kept(const struct host *host, const struct game *game, int date,
                      struct replay *replay);

#endif
