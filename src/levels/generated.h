/*
 * The levels that are generated on demand. Each comes with a play that wins it. Outside this
 * folder, get them through level_load.
 *
 * The seed of a daily level is its date, so everyone gets the same one, and a change to a solver or
 * a generator changes it; a test pins their output to make that a choice. A host stores each recent
 * daily level once it is made. Its players then share one level even across an upgrade, and only
 * the day's first visitor waits for it. An older day keeps the level on which players have places.
 */
#ifndef LEVELS_GENERATED_H
#define LEVELS_GENERATED_H

#include "levels/library.h"

/* Makes the level of a LEVEL_DAILY id. Returns false if memory runs out, or if cancelled. */
bool daily_level_make(const struct level_library *library, struct level_id id,
                      struct replay *replay, struct progress *progress);

/* Returns the id of a new level of this difficulty, with a short seed made from the time. */
struct level_id level_id_at_random(const struct game *game, int difficulty);

/*
 * Makes the level of a LEVEL_SEEDED id, or one from a new seed for a LEVEL_ENDLESS id. Returns
 * false if memory runs out, or if cancelled.
 */
bool seeded_level_make(const struct level_library *library, struct level_id id,
                       struct replay *replay, struct progress *progress);

/*
 * Finds the par of a copy of the level `id` that came without its play, as in a save. A daily level
 * that a host has stored keeps the par that it was made with. Returns false as generated_par does.
 */
bool generated_level_par(const struct level_library *library, struct level_id id,
                         struct level *level, double *par, struct progress *progress);

/*
 * Returns the date of `level` if it is the daily level of a board game, and otherwise 0. Whoever
 * has seen the moves of such a level can simply type them. This goes by the name, since a match
 * that is taken over from a replay, or watched live, has no id.
 */
int daily_puzzle_date(const struct level *level);

/* Returns whether `level` is a board game's daily level whose day is not over on `today`. */
bool daily_puzzle_is_open(const struct level *level, int today);

#endif
