/* Whole files. On failure these return false and leave the reason in errno. */
#ifndef SYSTEM_FILE_H
#define SYSTEM_FILE_H

#include <time.h>

#include "base/buffer.h"
#include "base/progress.h"
#include "system/paths.h"

/* strerror, which also knows what these functions mean by ENOTSUP. */
const char *file_trouble(int reason);

/*
 * These stop soon after FILE_MAX_BYTES, so that the plan reader can refuse the excess. The first
 * takes only a plain file, since a pipe or a device could block it for ever.
 */
bool file_read(const char *path, struct buffer *contents);
bool file_read_stream(const char *path, struct buffer *contents);
bool file_read_descriptor(int descriptor, struct buffer *contents);

bool file_write_whole(int descriptor, const char *bytes, size_t length);
/* Returns `good`, with its errno kept, unless the closing itself fails. */
bool file_close_after(int descriptor, bool good);

/* Makes the folder that holds `path`, and those above it. */
bool folder_make_above(const struct path *path);

bool file_is_folder(const char *path);

/* When it was last changed; zero if it is not there. */
struct timespec file_time(const struct path *path);

static inline bool time_is_later(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* file_replace, with the lock taken and given back. */
bool file_store(const struct path *path, const struct buffer *contents, struct progress *progress);

/* For a file of one line. The first cuts what does not fit, and the second is like file_store. */
bool file_read_line(const struct path *path, char *line, size_t size);
bool file_store_line(const struct path *path, const char *line);

/*
 * Makes the folder that holds `path`, and keeps all other users of this function out of it until
 * folder_unlock. Returns -1 on failure, or if cancelled. Replacing, removing and setting aside need
 * this lock.
 */
int folder_lock(const struct path *path, const struct progress *progress);
/* The same, but gives up with EWOULDBLOCK after about `patience` milliseconds. */
int folder_lock_within(const struct path *path, long patience, const struct progress *progress);
void folder_unlock(int lock);

/* After a failure or a crash the file is as it was; after success the new one is on the disk. Only
 * a plain file is ever replaced. */
bool file_replace(const struct path *path, const struct buffer *contents);
bool file_remove(const struct path *path);

/* Renames the file, overwriting nothing, and gives its new path. */
bool file_set_aside(const struct path *path, struct path *aside);

/* The same, to a name that is made from another path. */
bool file_set_aside_as(const struct path *path, const struct path *stem, struct path *aside);

/* Makes an empty file, unless there is one. */
bool file_touch(const struct path *path);

/* People link their files from elsewhere, and replacing the link would cut it. */
void path_follow(struct path *path);

/* Visits all but the hidden entries, in the natural order of their names. A missing folder has
 * none. */
typedef void path_visitor(const struct path *path, void *context);
bool folder_each(const struct path *folder, path_visitor *visit, void *context);

#endif
