/* The levels that are made on demand, each with a play that wins. They fail as `generate` does. */
#ifndef LEVELS_GENERATED_H
#define LEVELS_GENERATED_H

#include "levels/catalogue.h"

/* `date` is a number such as 20261225, and is the seed. */
bool daily_level_make(const struct catalogue *catalogue, const struct game *game, int date,
                      struct replay *replay, struct progress *progress);

/* Such as "lava/2026-12-24". */
struct daily_id {
    char text[32];
};

struct daily_id daily_id(const struct game *game, int date);

/* Reads that, or "lava/daily", into a game and a date, which may be still to come. 0 if it is
 * neither. */
int daily_id_read(const struct catalogue *catalogue, const char *id, int today,
                  const struct game **game);

/* The first release told these levels apart only by their names. 0 for any other name. */
int daily_date_in_name(const char *name);
int endless_round_in_name(const char *name);

static inline bool name_is_generated(const char *name)
{
    return daily_date_in_name(name) || endless_round_in_name(name);
}

/* Rounds count from 1, and grow harder. */
bool endless_level_make(const struct catalogue *catalogue, const struct game *game, int round,
                        uint64_t seed, struct replay *replay, struct progress *progress);

#endif
