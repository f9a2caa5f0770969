/* The levels that are made on demand, each with a play that wins. They fail as `generate` does. */
#ifndef LEVELS_GENERATED_H
#define LEVELS_GENERATED_H

#include "levels/catalogue.h"

/* `date` is a number such as 20261225, and is the seed. */
bool daily_level_make(const struct catalogue *catalogue, const struct game *game, int date,
                      struct replay *replay, struct progress *progress);

/* Rounds count from 1, and grow harder. */
bool endless_level_make(const struct catalogue *catalogue, const struct game *game, int round,
                        uint64_t seed, struct replay *replay, struct progress *progress);

#endif
