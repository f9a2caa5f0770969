/*
 * Where the player was at each moment of an earlier run. Moments are on the game's own clock, so
 * whatever either runner rewinds drops out of the race.
 */
#ifndef CORE_GHOST_H
#define CORE_GHOST_H

#include "base/geometry.h"
#include "core/replay.h"

/* A zeroed ghost is nowhere. */
struct ghost {
    struct vector *track;
    size_t length;
    size_t capacity;
};

/* Leaves the ghost nowhere if the game has no `locate`, or memory runs out. */
void ghost_trace(struct ghost *ghost, const struct replay *replay);

/* False once the earlier run is over. */
bool ghost_at(const struct ghost *ghost, double seconds, struct vector *position);

void ghost_free(struct ghost *ghost);

#endif
