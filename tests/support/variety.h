/* Finds which of a game's symbols and themes a series of levels leaves unused. */
#ifndef SUPPORT_VARIETY_H
#define SUPPORT_VARIETY_H

#include "core/level.h"

/* The days in which the daily levels should use all that their game has. */
enum { FOUR_WEEKS = 28 };

/* What some levels of one game have used. Zeroed, it stands for no level. */
struct variety {
    uint64_t symbols; /* a bit for each row of the game's table */
    uint64_t themes;  /* a bit for each of the game's themes */
};

/* Adds the symbols and the theme of a level. */
void variety_add(struct variety *variety, const struct level *level);

/* Writes the names of what is unused to `text`, each after a space, or "" if all is used. */
void variety_describe_unused(struct variety variety, const struct game *game, char *text,
                             size_t size);

#endif
