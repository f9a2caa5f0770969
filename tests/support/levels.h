/* Shipped levels for tests and benchmarks. */
#ifndef SUPPORT_LEVELS_H
#define SUPPORT_LEVELS_H

#include "app/games.h"
#include "levels/find.h"
#include "levels/load.h"

/* Returns the level with an id such as "lava/03" or "key/2027-02-03", or else NO_LEVEL. */
static inline struct level_id find_level(const char *name)
{
    struct level_id id = level_find_by_id(&library, name, 0);
    return id.tag != LEVEL_WHOLE_PACK ? id : NO_LEVEL;
}

#endif
