/*
 * The names that the program gives to the levels that it generates, such as "Daily, 2026-12-24".
 * Stored files hold them in English, so their wording never changes, and they are translated only
 * to be shown. This is the only code that takes a level's name apart.
 */
#ifndef LEVELS_LEVEL_NAME_H
#define LEVELS_LEVEL_NAME_H

#include "levels/level_id.h"

/* How the name of an unnamed map in a program begins. Its number follows. */
#define NUMBERED_NAME "Level "

/* The English name of a generated level, returned by value. */
struct generated_name {
    char text[64];
};

/* Returns the name of the level of a LEVEL_DAILY or LEVEL_ENDLESS id. */
struct generated_name generated_name(struct level_id id);

/* Returns the name of the level that `shadechase generate` makes from a seed. */
struct generated_name generated_name_of_seed(uint64_t seed, int difficulty);

/*
 * Returns the daily level or the endless round that has this name, or NO_LEVEL. Records, and the
 * saves of release 1.0, tell of these levels in no other way.
 */
struct level_id level_id_of_name(const struct game *game, const char *name);

/* The size of the buffer that level_name_translated needs. */
enum { LEVEL_NAME_ROOM = 160 };

/*
 * Returns a level's name in the player's language: from the translations for a shipped level, or
 * written into `room` for a generated one. An empty name gives "Untitled", and any other is
 * returned as it is.
 */
const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM]);

#endif
