/*
 * Reads packs from files and folders into the library. That can take long, so a screen does it in a
 * task.
 *
 * Every file goes through levels/split.h, which picks the maps out of programs and Markdown.
 * Reading a pack finds only each level's game and name; the rest is checked when it is loaded.
 *
 * All that is in a pack's folder is accounted for. A file is judged by its contents, whatever its
 * ending. What cannot be read counts as a bad level, and the rest is named in `left_out`.
 */
#ifndef LEVELS_PACK_FILES_H
#define LEVELS_PACK_FILES_H

#include "levels/library.h"

/* Added to a level file's name, this names the file that holds the editor's unsaved work on it. */
#define UNSAVED_ENDING ".unsaved"

/*
 * Reads a folder or a plain file. `name` is its path as the player would type it. The pack may be
 * empty. Returns NULL, with errno set, on failure.
 */
const struct pack *pack_read(const struct level_library *library, const char *name,
                             const struct path *path, struct progress *progress);

/*
 * Makes a pack of the contents of the file called `name`, where "-" is standard input. Returns
 * NULL, with errno set, on failure.
 */
const struct pack *pack_of_bytes(const struct level_library *library, const char *name,
                                 const struct buffer *bytes);

/* Returns a pack as its files are now; or the same pack, if it cannot be read again. */
const struct pack *pack_refresh(const struct level_library *library, const struct pack *pack,
                                struct progress *progress);

/* Returns true if a path is a folder, or a file that holds several levels. */
bool path_holds_pack(const struct level_library *library, const struct path *path);

/*
 * Makes a pack of the files in a folder that each hold one level of `game`, or that name no known
 * game. The editor's unsaved work counts too. Returns NULL, with errno set, on failure.
 */
const struct pack *pack_read_single_files(const struct level_library *library,
                                          const struct path *folder, const struct game *game,
                                          struct progress *progress);

/*
 * Makes the library that of a host's folder. The packs in its levels/ get ids, and
 * daily levels are stored in its daily/; `find_played_day` is asked for older ones. Call it before
 * any thread starts.
 */
void library_open_host(const struct level_library *library, const struct path *folder,
                       played_day_finder *find_played_day);

/*
 * Reads the packs in the host's levels/ again, so that a running visit sees those that have come,
 * changed or gone. Without a host, or on failure, nothing changes.
 */
void library_refresh_host(const struct level_library *library, struct progress *progress);

#endif
