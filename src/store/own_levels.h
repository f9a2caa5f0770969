/*
 * Reads and writes the files of the levels that the player makes in the editor.
 *
 * Until work is saved or discarded, a copy of it is kept beside its file, as FILE.unsaved. That
 * copy is an ordinary level file, whose first line is a comment with the hash that FILE had when
 * the work began. By that hash the editor notices that FILE was changed in the meantime.
 */
#ifndef STORE_OWN_LEVELS_H
#define STORE_OWN_LEVELS_H

#include "draft/draft.h"
#include "levels/pack_files.h"
#include "store/store.h"

/* A level file that is being edited. */
struct level_file {
    struct path path;
    /* The hash of the file as last read or written, or as it was when recovered work began. */
    uint64_t hash;
    struct unsaved_version unsaved; /* what this editor found in FILE.unsaved */
};

/*
 * Reads the file that the player typed as `name` into `bytes`, and sets the path and hash of
 * `file`. A missing file counts as empty. Returns false, with `error` set, on failure.
 */
bool level_file_read(struct level_file *file, const char *name, struct buffer *bytes,
                     struct error *error);

/*
 * Writes `text` to the file at once, and updates `file->hash`. If someone else has changed the
 * file, their version is first renamed, and a message gives its new name. Returns false, with errno
 * set, on failure. A NULL `store` fails with EROFS, and a lack of room in its quota with EDQUOT.
 */
bool level_file_write(struct store *store, struct level_file *file, const struct buffer *text,
                      struct progress *progress);

/* Removes the file, but not its unsaved work. Returns false, with errno set, on failure. */
bool level_file_remove(const struct level_file *file, struct progress *progress);

/* Returns whether there is unsaved work on the level file at `file`. */
bool unsaved_exists(const struct path *file);

/*
 * Reads the unsaved work on `file` into `draft`, which the caller then frees. Sets `*base` to the
 * hash of the file that the work was based on, or to 0. Returns false if there is no usable work; a
 * damaged copy is renamed and reported. Also sets `file->unsaved`. A NULL `store` has no unsaved
 * work.
 */
bool unsaved_read(struct store *store, struct level_file *file, struct draft *draft, uint64_t *base,
                  struct progress *progress);

/*
 * Has the store write `text` as the unsaved work on `file`, or remove that work if `text` is NULL.
 * Another editor's unsaved work is never touched: `text` then goes to another name. Does nothing if
 * `store` is NULL.
 */
void unsaved_update(struct store *store, const struct level_file *file, const struct buffer *text);

/*
 * Writes `text` at once as the unsaved work on the file `to`, and sets `to->unsaved`. Returns
 * false, with errno set, on failure, which includes a missing folder, a NULL `store` (EROFS), and
 * unsaved work that is already there (EEXIST).
 */
bool unsaved_create(struct store *store, struct level_file *to, const struct buffer *text,
                    struct progress *progress);

/*
 * Sets `*folder` to the folder of the player's own levels, which may not exist yet. Returns false,
 * with errno set, for a guest or if there is no home folder.
 */
bool own_levels_folder(const struct store *store, struct path *folder);

/*
 * Sets `*path` to an unused name, GAME-N.plan, among the player's own levels. Returns false, with
 * errno set, for a guest or if there is no home folder.
 */
bool own_level_new_path(const struct store *store, const struct game *game, struct path *path);

#endif
