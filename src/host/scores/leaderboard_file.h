/*
 * The files in which a host keeps its leaderboards (host/scores/leaderboard.h), for use within this
 * folder. Each lies in boards/, and is named as the records that it lists, without their suffix;
 * that of the plays which were sent in has "sent-" before that. Between a first and a last line, it
 * has "SCORE ID NAME" for each player.
 *
 * Readers need no lock. A writer locks one of sixteen empty folders in boards/.locks, chosen by the
 * last digit of the file's name, so that long work on one leaderboard holds up few others.
 */
#ifndef HOST_SCORES_LEADERBOARD_FILE_H
#define HOST_SCORES_LEADERBOARD_FILE_H

#include "host/scores/leaderboard.h"

/* Returns the path of the file or folder called `name` among the host's leaderboards. */
struct path leaderboard_folder_path(const struct host *host, const char *name);

/* Returns the path of a level's leaderboard. */
struct path leaderboard_file_path(const struct host *host, const struct level *level);

/* Takes the lock for writing the leaderboard at `path`, as folder_lock_within does. */
int leaderboard_file_lock(const struct path *path, long timeout, const struct progress *progress);

/*
 * Replaces the contents of `leaderboard` with those of a file. Returns false if the file is
 * missing, unreadable, damaged or marked as stale, and so has to be rebuilt.
 */
bool leaderboard_file_read(struct leaderboard *leaderboard, const struct path *path);

/*
 * Replaces the file, whose lock the caller holds. It does not wait for the disk, since a file that
 * a crash has damaged is rebuilt; call folder_sync if the old file must not come back. Returns
 * false, with errno set, on failure.
 */
bool leaderboard_file_write(const struct leaderboard *leaderboard, const struct path *path);

/*
 * Marks the file as one that may be wrong, so that its next reader rebuilds it. It needs no lock.
 * Returns false, with errno set, on failure.
 */
bool leaderboard_file_mark_stale(const struct path *path);

/*
 * Removes a file that is marked as stale, and then its mark. Call it with the lock held, before
 * reading the records, so that a mark which is set meanwhile stays. Returns false, with errno set,
 * on failure.
 */
bool leaderboard_file_remove_if_stale(const struct path *path);

/* Changes the entries of a leaderboard in place, and returns whether it changed any. */
typedef bool leaderboard_editor(struct leaderboard *leaderboard, const void *context);

/*
 * Calls `edit` for each of the host's leaderboards, and writes those that it changes, after reading
 * and editing them again under their lock. It holds one lock at a time. A leaderboard that is being
 * rebuilt is waited for. Returns false, with errno set, on failure.
 */
bool leaderboard_files_edit(const struct host *host, leaderboard_editor *edit, const void *context);

/*
 * Puts `entry` at `index` in the entries, without copying its strings. Returns false, with errno
 * set, if memory runs out.
 */
bool leaderboard_insert(struct leaderboard *leaderboard, int index, struct leaderboard_entry entry);

/* Takes the entry at `index` out of the entries. */
void leaderboard_delete(struct leaderboard *leaderboard, int index);

/*
 * Copies the strings of all entries into the leaderboard's own text, so that their originals may be
 * freed. Returns false, with errno set, if memory runs out.
 */
bool leaderboard_copy_strings(struct leaderboard *leaderboard);

#endif
