/*
 * Reads, replaces and removes whole files. Unless its comment says otherwise, a function here that
 * returns bool returns false on failure and leaves the reason in errno.
 *
 * A file is never changed in place. Its new contents are written to a temporary file, which is
 * synced and renamed over it, and then the folder is synced. So a crash leaves either the old file
 * or the new one. Writers exclude each other by locking the folder; readers need no lock.
 */
#ifndef SYSTEM_FILE_H
#define SYSTEM_FILE_H

#include <time.h>

#include "base/buffer.h"
#include "base/progress.h"
#include "system/paths.h"

/* Returns strerror's text for an errno, except that ENOTSUP means "Not a plain file" here. */
const char *file_strerror(int error_number);

/*
 * Appends the file to `contents`. It accepts only a regular file, since a pipe or a device could
 * block for ever. Once `contents` is longer than FILE_MAX_BYTES, it stops and succeeds, so that the
 * parser can report the excess.
 */
bool file_read(const char *path, struct buffer *contents);

/* Works as file_read does, but also accepts a pipe or a device, and so may block. */
bool file_read_stream(const char *path, struct buffer *contents);

/* Appends what `descriptor` gives to `contents`, up to its end or soon after FILE_MAX_BYTES. */
bool file_read_descriptor(int descriptor, struct buffer *contents);

/* Writes all `length` bytes, continuing after a partial or interrupted write. */
bool file_write_whole(int descriptor, const char *bytes, size_t length);

/*
 * Closes `descriptor` after some work on it. Returns true if that work `succeeded` and so did the
 * close. If the work failed, its errno is preserved.
 */
bool file_close_after(int descriptor, bool succeeded);

/* Creates the folder that holds `path`, and those above it, if missing, with mode 0700. */
bool folder_make_parents(const struct path *path);

/* Returns whether `path` is a folder, or a link to one. */
bool file_is_folder(const char *path);

/* Returns when the file was last changed, or zero if that cannot be found out. */
struct timespec file_time(const struct path *path);

/* Works as file_time does, but also counts being moved or copied here with its old time. */
struct timespec file_arrival_time(const struct path *path);

/* Returns whether `a` is later than `b`. */
static inline bool time_is_later(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/*
 * Creates and locks the file's folder, calls file_replace, and unlocks the folder. Cancelling
 * `progress`, which may be NULL, ends the wait for the lock.
 */
bool file_store(const struct path *path, const struct buffer *contents, struct progress *progress);

/*
 * Copies a file's first line to `line`, without its newline, and cut to fit `size` bytes. It
 * overwrites `line` even on failure.
 */
bool file_read_line(const struct path *path, char *line, size_t size);

/* Calls file_store to make `line` and a newline the whole of the file. */
bool file_store_line(const struct path *path, const char *line);

/*
 * Creates the folder that holds `path`, and waits for an exclusive lock on it, which excludes other
 * threads as well as other processes. Returns a descriptor for folder_unlock, or -1 on failure or
 * if cancelled. On a file system that has no locks, it succeeds without locking. Hold this lock to
 * replace, remove or set aside a file.
 */
int folder_lock(const struct path *path, const struct progress *progress);

/* Works as folder_lock does, but fails with EWOULDBLOCK after about `timeout` milliseconds. */
int folder_lock_within(const struct path *path, long timeout, const struct progress *progress);

/* Releases a lock from folder_lock, and preserves errno. It ignores -1. */
void folder_unlock(int lock);

/*
 * Atomically replaces or creates the file, whose folder the caller has locked. After success the
 * new contents are on the disk. If only the last step fails, which is syncing the folder, it
 * returns false although the file has been replaced. It refuses to replace anything but a regular
 * file, and refuses `contents` that have failed or exceed FILE_MAX_BYTES.
 */
bool file_replace(const struct path *path, const struct buffer *contents);

/*
 * Works as file_replace does, but does not wait for the disk. If the machine crashes, the file may
 * be found empty or damaged, so use it only for one that can be checked and made again.
 */
bool file_replace_unsynced(const struct path *path, const struct buffer *contents);

/*
 * Atomically replaces or creates `to`, whose folder the caller has locked, as a hard link to
 * `from`. That is a copy with the same time, since no file is changed in place. Call folder_sync
 * afterwards.
 */
bool file_link(const struct path *from, const struct path *to);

/* Waits until the names in the folder `path` are on the disk, so that no crash can undo them. */
bool folder_sync(const struct path *path);

/* Removes the file and syncs its folder. A missing file counts as success. */
bool file_remove(const struct path *path);

/* Renames the file to PATH.aside-N, with the first free N, and stores the new path in `*aside`. */
bool file_set_aside(const struct path *path, struct path *aside);

/* Renames the file to STEM.aside-N, with the first free N, and stores the new path in `*aside`. */
bool file_set_aside_as(const struct path *path, const struct path *stem, struct path *aside);

/*
 * Creates an empty file, unless it exists. Unlike touch(1), it leaves an existing file's time
 * alone.
 */
bool file_touch(const struct path *path);

/*
 * Resolves the symbolic links in `path`, if the file exists. Call it before replacing a file that
 * the player may have linked from elsewhere, or the link itself would be replaced.
 */
void path_follow_links(struct path *path);

/* Receives the path of one entry of a folder. The path is valid only during the call. */
typedef void path_visitor(const struct path *path, void *context);

/*
 * Calls `visit` for each entry whose name does not start with a dot, in natural order ("2" before
 * "10"). An entry whose path would be too long makes it fail, after the others are visited. A
 * missing folder counts as empty.
 */
bool folder_each(const struct path *folder, path_visitor *visit, void *context);

/* Works as folder_each does, but also visits hidden entries, and fails for a missing folder. */
bool folder_each_with_hidden(const struct path *folder, path_visitor *visit, void *context);

#endif
