/* Whole files. On failure these return false and leave the reason in errno. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/buffer.h"
#include "store/paths.h"

/* These stop soon after FILE_MAX_BYTES, so that the plan reader can refuse the excess. */
bool file_read(const char *path, struct buffer *contents);
bool file_read_descriptor(int descriptor, struct buffer *contents);

/*
 * Makes the folder that holds `path`, and keeps all other users of this function out of it until
 * folder_unlock. Returns -1 on failure. The functions below need this lock.
 */
int folder_lock(const struct path *path);
void folder_unlock(int lock);

/* After a failure or a crash the file is as it was; after success the new one is on the disk. */
bool file_replace(const struct path *path, const struct buffer *contents);
bool file_remove(const struct path *path);

/* Renames the file, overwriting nothing, and gives its new path. */
bool file_set_aside(const struct path *path, struct path *aside);

/* People link their files from elsewhere, and replacing the link would cut it. */
void path_follow(struct path *path);

/* Visits all but the hidden entries, in order of name. A missing folder has none. */
typedef void path_visitor(const struct path *path, void *context);
bool folder_each(const struct path *folder, path_visitor *visit, void *context);

#endif
