/*
 * Where the player was at each moment of an earlier run. A moment is a tick of the game's own
 * clock, or a move on a board, so whatever either runner rewinds or undoes drops out of the race.
 */
#ifndef MATCH_GHOST_H
#define MATCH_GHOST_H

#include "base/geometry.h"
#include "base/progress.h"
#include "core/replay.h"

/* A zeroed ghost is nowhere. */
struct ghost {
    struct player_pose *track;
    size_t length;
    size_t capacity;
    bool real_time;
};

/* Leaves the ghost nowhere if memory runs out, or if cancelled. */
void ghost_trace(struct ghost *ghost, const struct replay *replay, struct progress *progress);

/* At a game's `score`. Once its run is over it is gone, except on a board, where it waits. */
bool ghost_at(const struct ghost *ghost, double score, struct player_pose *pose);

void ghost_free(struct ghost *ghost);

#endif
