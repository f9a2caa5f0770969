/*
 * Says which level is meant, without the work of reading or generating it. An id is a small value
 * that owns nothing, and stays good until the program ends.
 *
 * Ids come from the functions here, from a name that a player typed (levels/find.h), or from a save
 * or another level file (levels/identify.h). level_load turns an id into the level itself;
 * for a whole pack, first_level_to_play (store/totals.h) must pick a level first.
 */
#ifndef LEVELS_LEVEL_ID_H
#define LEVELS_LEVEL_ID_H

#include "core/replay.h"
#include "levels/pack.h"

/* Says which members of a level_id are set. */
enum level_id_tag {
    LEVEL_UNKNOWN,    /* no level, or one that the library does not have */
    LEVEL_IN_PACK,    /* level `index` of `pack` */
    LEVEL_DAILY,      /* the level that is generated for `date` */
    LEVEL_SEEDED,     /* the level that is generated from `seed` at `difficulty` */
    LEVEL_ENDLESS,    /* a level that is generated at random for `round` */
    LEVEL_WHOLE_PACK, /* all of `pack`; or, if that is NULL, all the shipped levels of `game` */
};

/* Names a level. Members that its tag does not use are zero, so a zeroed id is LEVEL_UNKNOWN. */
struct level_id {
    enum level_id_tag tag;
    const struct game *game; /* NULL if there is no level, or its text names no known game */
    const struct pack *pack;
    int index;      /* from 0 */
    int date;       /* a number such as 20261225 */
    int round;      /* from 1; later rounds are harder */
    int difficulty; /* from 1 to HARDEST */
    uint64_t seed;
};

/* The id that names no level. */
#define NO_LEVEL ((struct level_id){0})

/* Returns the id of a pack's level, or NO_LEVEL if the pack is NULL or has no such level. */
struct level_id level_id_in_pack(const struct pack *pack, int index);

/* Returns the id of a game's daily level for a date. */
struct level_id level_id_daily(const struct game *game, int date);

/* Returns the id of the level that `shadechase generate` makes from a seed at a difficulty. */
struct level_id level_id_seeded(const struct game *game, int difficulty, uint64_t seed);

/* Reads what follows the game in a LEVEL_SEEDED id, such as "3-48151". Else returns NO_LEVEL. */
struct level_id level_id_read_seeded(const struct game *game, struct span text);

/* Returns whether loading the level means generating it, which takes time and gives it a play. */
static inline bool level_id_is_generated(struct level_id id)
{
    return id.tag == LEVEL_DAILY || id.tag == LEVEL_SEEDED || id.tag == LEVEL_ENDLESS;
}

/* Returns the id of a round of a game's endless play. Each loading of it gives a new level. */
struct level_id level_id_endless(const struct game *game, int round);

/* Returns the id that stands for a whole pack. Its game is that of the pack's first level. */
struct level_id level_id_whole_pack(const struct pack *pack);

/* Returns a LEVEL_WHOLE_PACK id whose `pack` is NULL, for a caller that has no library. */
struct level_id level_id_whole_game(const struct game *game);

/* Returns the next level of the same pack that has not failed to load, or NO_LEVEL at the end. */
struct level_id level_id_next(struct level_id id);

/* Returns true if all members of two ids are equal. */
bool level_id_equal(struct level_id a, struct level_id b);

/* Returns the pack's entry for a level, or NULL unless the id is LEVEL_IN_PACK. */
struct pack_level *level_id_entry(struct level_id id);

/* The text of an id, returned by value. It has room for a path. */
struct level_id_text {
    char text[4096];
};

/*
 * Returns what a command calls a level, such as "shade/03", "lava/2026-12-24" or "maps.js#2". The
 * text is empty for an endless round, a whole pack and NO_LEVEL.
 */
struct level_id_text level_id_text(struct level_id id);

/* Returns true if level_id_text gives a name that does not depend on the working directory. */
bool level_id_is_portable(struct level_id id);

/*
 * Writes an id into the metadata that is stored with a save, so that level_identify can find it
 * again. For an id that is not portable, that is at most the pack's path or the endless round.
 */
void level_id_write_notes(struct level_id id, struct notes *notes);

#endif
