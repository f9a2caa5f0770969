/*
 * Finds out which level a level file holds. A save or a record carries a whole copy of its level,
 * so it stays good whatever becomes of the original. The id adds what a copy lacks: the level's
 * par, its place in a pack, or its date.
 */
#ifndef LEVELS_IDENTIFY_H
#define LEVELS_IDENTIFY_H

#include "levels/library.h"

/*
 * Returns the id of the level that has the same map and rule settings as `replay`, or NO_LEVEL. The
 * replay's notes are tried first, so a save needs no search. Only levels that have ids are found.
 */
struct level_id level_identify(const struct level_library *library, const struct replay *replay);

/* Returns the level of `pack` that has the same map and rule settings as `level`, or NO_LEVEL. */
struct level_id level_identify_in_pack(const struct level_library *library, const struct pack *pack,
                                       const struct level *level);

#endif
