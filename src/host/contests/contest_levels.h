/*
 * The levels of a contest. They are ordinary levels, which the library loads by their ids; a
 * contest only lists them, so that its table stays as it is whatever becomes of the pack.
 *
 * The file contests/ID/levels has "FINGERPRINT GAME AUTHOR ID" for each level of a keeper's
 * contest. Those of a month follow from the calendar.
 */
#ifndef HOST_CONTESTS_CONTEST_LEVELS_H
#define HOST_CONTESTS_CONTEST_LEVELS_H

#include "host/contests/contest.h"

/* The most levels that the keeper can put in one contest. */
enum { CONTEST_MAX_LEVELS = 200 };

/* The size of a level's id in a contest, with the terminating null byte. */
enum { CONTEST_LEVEL_ID_SIZE = 256 };

/* One level of a contest. It owns nothing. */
struct contest_level {
    /* Stands for the level in the files of wins: its fingerprint, or else its contest_daily_key. */
    uint64_t key;
    const struct game *game;
    int date;                       /* of a daily level, which counts only on that day; or 0 */
    char author[ID_SIZE];           /* the id of the player who published it, or "" */
    char id[CONTEST_LEVEL_ID_SIZE]; /* such as "club/maze" */
};

/* A growing list of levels, in their order of play. A zeroed list is empty. */
struct contest_levels {
    struct contest_level *items;
    int count;
    size_t capacity;
};

/* Returns the key of a daily level, whose fingerprint is not known without generating it. */
uint64_t contest_daily_key(struct level_id daily);

/*
 * Appends the level `id` of a pack, unless it is invalid or is a copy of one that is listed.
 * Returns false, with errno set, if memory runs out.
 */
bool contest_levels_add_from_pack(struct contest_levels *levels, const struct host *host,
                                  struct level_id id);

/*
 * Sets the author of each level that a player has published. Returns false, with errno set, on
 * failure.
 */
bool contest_levels_find_authors(struct contest_levels *levels, const struct host *host);

/*
 * Fills an empty list with a contest's levels. A month has those of its days up to `today`. Returns
 * false, with errno set, on failure.
 */
bool contest_levels_read(struct contest_levels *levels, const struct host *host,
                         const struct contest *contest, int today);

/*
 * Stores the levels of a keeper's contest, for a caller that holds contests_lock. Returns false,
 * with errno set, on failure.
 */
bool contest_levels_write(const struct contest_levels *levels, const struct host *host,
                          const struct contest *contest);

/* Returns the level that has this key, or NULL. */
const struct contest_level *contest_levels_find(const struct contest_levels *levels, uint64_t key);

/*
 * Returns the id by which a contest's level is loaded. Returns NO_LEVEL if the library no longer
 * has it, or has another map under its id. It looks first in `pack`, the contest's, which may be
 * NULL.
 */
struct level_id contest_level_id(const struct contest_level *level,
                                 const struct level_library *library, const struct pack *pack);

/* Returns whether the player with this id, which is "" for a guest, published the level. */
bool contest_level_is_by(const struct contest_level *level, const char *id);

/* Frees the items, leaves the list empty, and preserves errno. */
void contest_levels_free(struct contest_levels *levels);

#endif
