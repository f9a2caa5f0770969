/* The games, and the packs of levels that are on offer. Any thread may use it. */
#ifndef LEVELS_CATALOGUE_H
#define LEVELS_CATALOGUE_H

#include "core/replay.h"
#include "levels/pack.h"
#include "levels/shelf.h"

struct catalogue {
    const struct game *const *games; /* ends with NULL */
    const struct pack *packs; /* one for each game, named by its id; ends with a zeroed entry */
    struct shelf *shelf;      /* for all other packs */
};

const struct pack *catalogue_pack(const struct catalogue *catalogue, const struct game *game);
/* As the player reads it. */
const char *catalogue_title_of(const struct catalogue *catalogue, const struct pack *pack);

/* NULL for a level that is in no pack, or is so bad that it has no game. */
const struct game *catalogue_game_of(const struct catalogue *catalogue, struct level_ref ref);

/* These give a zeroed reference if there is no such level. */
struct level_ref catalogue_level(const struct catalogue *catalogue, const struct game *game,
                                 int index);
struct level_ref catalogue_find(const struct catalogue *catalogue, const char *id);
/* These go through the packs and the levels that have ids, if started with nothing. */
const struct pack *catalogue_next_pack(const struct catalogue *catalogue, const struct pack *pack);
struct level_ref catalogue_after(const struct catalogue *catalogue, struct level_ref ref);
/*
 * The level with an id and the same map and rule settings, for a plan that came from a file. The
 * one that its notes name is tried first, so a save needs no search.
 */
struct level_ref catalogue_identify(const struct catalogue *catalogue, const struct replay *replay);

/* The same within one pack. */
struct level_ref catalogue_identify_in(const struct catalogue *catalogue, const struct pack *pack,
                                       const struct level *level);

/*
 * Gives the level with its own play. A bad play does not spoil its level: it is left out, and only
 * `error` tells of it. Its place is in the level's text. There is nothing to free after a failure.
 */
bool catalogue_read(const struct catalogue *catalogue, struct level_ref ref, struct replay *replay,
                    struct error *error);

/* Reads the level only the first time. 0 if it cannot be read. */
uint64_t catalogue_fingerprint(const struct catalogue *catalogue, struct level_ref ref);

/* The score of the level's own play; NO_SCORE if that does not win, or for a zeroed reference. */
double catalogue_par(const struct catalogue *catalogue, struct level_ref ref,
                     struct progress *progress);

#endif
