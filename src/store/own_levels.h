/*
 * The files of levels that the player makes. Work that has not been saved is kept beside its file,
 * as FILE.unsaved, until it is saved or given up. That is a plan too, whose first line is a comment
 * with the hash of the file as the work found it.
 */
#ifndef STORE_OWN_LEVELS_H
#define STORE_OWN_LEVELS_H

#include "draft/draft.h"
#include "levels/pack_files.h"
#include "store/store.h"

/* A file being edited. */
struct level_file {
    struct path path;
    uint64_t hash; /* of what it held when we last read or wrote it */
    struct unsaved_mark unsaved;
};

/* `name` is as it was typed. A file that does not exist is empty. */
bool level_file_read(struct level_file *file, const char *name, struct buffer *bytes,
                     struct error *error);
/* Sets errno on failure. What another has written there is set aside, and a message says where. */
bool level_file_write(struct store *store, struct level_file *file, const struct buffer *text,
                      struct progress *progress);

bool unsaved_exists(const struct path *file);
/* False if there is none; one that cannot be used is set aside. `base` gets that hash, or 0. */
bool unsaved_read(struct store *store, struct level_file *file, struct draft *draft, uint64_t *base,
                  struct progress *progress);
/* NULL for `text` removes it. What another editor has put there meanwhile stays as it is. */
void unsaved_keep(struct store *store, const struct level_file *file, const struct buffer *text);

/* Writes it at once, for a file that must have none yet. Sets errno on failure. */
bool unsaved_claim(struct store *store, struct level_file *to, const struct buffer *text,
                   struct progress *progress);

/* The folder of the player's own levels. False, with errno set, if there can be none. */
bool own_levels_folder(const struct store *store, struct path *folder);

/* A free name in that folder. False, with errno set, if there can be no such folder. */
bool own_level_name(const struct store *store, const struct game *game, struct path *path);

#endif
