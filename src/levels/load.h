/* Turns the id of a level into the level itself, for commands and screens alike. */
#ifndef LEVELS_LOAD_H
#define LEVELS_LOAD_H

#include "levels/library.h"

/* How much of a level is wanted. Reading a long play takes time, since its moves are checked. */
enum load_parts {
    LOAD_LEVEL_ONLY,
    LOAD_WITH_PLAY,
    LOAD_EVEN_IF_WON, /* with its play, and even if session_check_start rejects it */
};

/*
 * Reads or generates a level. That can take a second, so a screen does it in a task. With
 * LOAD_WITH_PLAY, `replay` also gets the inputs that are stored with the level (its play, whose
 * score is the par), and the metadata on how they came about (its notes).
 *
 * Returns false, with `error` set, if anything is wrong or `progress` is cancelled. A bad play does
 * not spoil its level, so `replay->level` may be set even then; otherwise there is nothing to free.
 * The place in the error counts the lines of the level's text, not those of its file.
 */
bool level_load(const struct level_library *library, struct level_id id, enum load_parts parts,
                struct replay *replay, struct error *error, struct progress *progress);

/*
 * Gives a level, such as a save's copy, the name, author and theme that it has as `id`, where it
 * sets none itself. Does nothing if `id` is in no pack, or if the level is already shared.
 */
void level_take_pack_defaults(struct level *level, struct level_id id);

/*
 * Returns the level_fingerprint of a pack's level, or 0 if that cannot be loaded. Only the first
 * call reads the level. If the level itself is at fault, its entry's `is_bad` is then set.
 */
uint64_t library_fingerprint(const struct level_library *library, struct level_id id);

/*
 * Returns the par of a pack's level, which is the score of its own play. Returns NO_SCORE if that
 * play does not win, or if the level is in no pack.
 */
double library_par(const struct level_library *library, struct level_id id,
                   struct progress *progress);

/* Reads a level file with its play. Returns false, with nothing to free, whatever goes wrong. */
bool replay_read_file(struct replay *replay, const struct game *const *games,
                      const struct path *path, struct progress *progress);

#endif
