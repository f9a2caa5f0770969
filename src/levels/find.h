/*
 * Turns the name that a player typed for a level or a pack into its id. The names are:
 *
 *   lava   club                    a pack that has ids
 *   lava/03   club/maze            one of its levels
 *   lava/daily   lava/2026-12-24   a daily level
 *   lava/3-48151                   the level that is generated at a difficulty from a seed
 *   published   published/17       what a host's players have made (levels/published_packs.h)
 *   FILE   FOLDER   -              the levels in a file, a folder or standard input
 *   FILE#3                         one of the levels in a file
 */
#ifndef LEVELS_FIND_H
#define LEVELS_FIND_H

#include "levels/library.h"

/*
 * Looks up a name that is an id, and returns NO_LEVEL for any other. The name is never taken
 * for a path, so it is safe for a stranger's text. "daily" stands for `today`; a date may be one
 * that is still to come.
 */
struct level_id level_find_by_id(const struct level_library *library, const char *name, int today);

/*
 * Works as level_find_by_id does, but also takes another spelling of exactly one id: "key/5" or
 * "key 5" for "key/05", and one with quotes, or with its spaces as a shell and ssh leave them.
 */
struct level_id level_find_by_typed_id(const struct level_library *library, const char *name,
                                       int today);

/*
 * Looks up any name, reading the files that it stands for. A listed or a daily level's id is
 * preferred to a file of the same name, and so is a listed pack's. Returns NO_LEVEL if there is no
 * such level, and then adds the reason to `problem`, in one or more lines.
 */
struct level_id level_find(const struct level_library *library, const char *name,
                           struct buffer *problem);

/* Works as level_find does, but never takes the name for an id. */
struct level_id level_find_in_files(const struct level_library *library, const char *name,
                                    struct buffer *problem);

/*
 * Returns true if a name stands for a level that has no file to itself: an id, or one of several
 * things in a file. Saving over that file would lose the rest of it.
 */
bool level_lacks_own_file(const struct level_library *library, const char *name);

#endif
