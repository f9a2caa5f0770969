/*
 * The names that the program gives to the levels that it generates: a title, and then in
 * parentheses the level's origin, which says where it came from.
 *
 *   The Clock Hand (Daily, 2026-12-24)
 *   The Clock Hand (shade/3-48151)
 *   The Clock Hand (Endless, round 5, shade/3-48151)
 *
 * Releases 1.0 and 1.1 gave no title, as in "Daily, 2026-12-24" and "Endless, round 5". Stored
 * files hold these names in English, so their wording never changes, and they are translated only
 * to be shown. This is the only code that takes a level's name apart.
 */
#ifndef LEVELS_LEVEL_NAME_H
#define LEVELS_LEVEL_NAME_H

#include "levels/level_id.h"

/* How the name of an unnamed map in a program begins. Its number follows. */
#define NUMBERED_NAME "Level "

/* The origin of a generated level in English, returned by value. */
struct level_origin {
    char text[64];
};

/*
 * Returns the origin of the level of a LEVEL_DAILY or LEVEL_SEEDED id. `round` is the round of
 * endless play for which it is made, or 0.
 */
struct level_origin level_origin(struct level_id id, int round);

/*
 * Returns the daily level, the endless round or the seeded level that has this name, or NO_LEVEL.
 * Records, and the saves of release 1.0, tell of these levels in no other way.
 */
struct level_id level_id_of_name(const struct game *game, const char *name);

/*
 * Returns the id that plays a generated level again, going by its name: a LEVEL_DAILY id, or a
 * LEVEL_SEEDED one, even for an endless round. Returns NO_LEVEL if the name gives none.
 */
struct level_id level_id_to_play_again(const struct level *level);

/* The size of the buffer that level_name_translated needs. */
enum { LEVEL_NAME_ROOM = 256 };

/* The parts of a generated level's name, in the player's language. */
struct shown_name {
    char title[LEVEL_NAME_ROOM];
    char occasion[LEVEL_NAME_ROOM]; /* the day or the endless round; "" for a seeded level */
};

/* Translates the parts of a name, to be shown apart. Returns false if it has no origin. */
bool level_name_translate_parts(const char *name, struct shown_name *shown);

/*
 * Returns a level's name in the player's language: from the translations for a shipped level, or
 * written into `room` for a generated one. An empty name gives "Untitled", and any other is
 * returned as it is.
 */
const char *level_name_translated(const char *name, char room[LEVEL_NAME_ROOM]);

#endif
