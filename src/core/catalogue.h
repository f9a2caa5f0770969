/* The games and the levels that are built into the program. */
#ifndef CORE_CATALOGUE_H
#define CORE_CATALOGUE_H

#include "core/level.h"

struct shipped {
    const char *id; /* such as "shade/03" */
    const char *text;
};

struct catalogue {
    const struct game *const *games; /* ends with NULL */
    const struct shipped *levels; /* each game's together and in order; ends with a zeroed entry */
};

int catalogue_game_count(const struct catalogue *catalogue);
int catalogue_level_count(const struct catalogue *catalogue, const struct game *game);

/* These return NULL if there is no such level. */
const struct shipped *catalogue_level(const struct catalogue *catalogue, const struct game *game,
                                      int index);
const struct shipped *catalogue_find(const struct catalogue *catalogue, const char *id);
const struct shipped *shipped_next(const struct shipped *shipped);

const struct game *shipped_game(const struct catalogue *catalogue, const struct shipped *shipped);
struct level *catalogue_read(const struct catalogue *catalogue, const struct shipped *shipped,
                             struct error *error);

/* The shipped level with the same map and rule settings, or NULL. */
const struct shipped *catalogue_match(const struct catalogue *catalogue, const struct level *level);

#endif
