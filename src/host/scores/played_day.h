/*
 * Finds the level that a host's players had for a past day, from their records. A later release may
 * generate another level for that date, whose leaderboard would be empty.
 */
#ifndef HOST_SCORES_PLAYED_DAY_H
#define HOST_SCORES_PLAYED_DAY_H

#include "levels/library.h"

/* The played_day_finder of a host. It reads one record for each of the game's leaderboards. */
struct level *played_day_find(const struct level_library *library, const struct path *folder,
                              struct level_id id, struct progress *progress);

#endif
