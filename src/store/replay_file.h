/*
 * Reads and writes the files in which the program stores replays: saves, backups and records. A
 * replay is a level with a list of inputs.
 *
 * A file that is damaged, or comes from a newer release, is never overwritten. It is set aside,
 * which means renamed to NAME.aside-N, and a message tells the player so.
 */
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "core/session.h"
#include "store/store.h"
#include "system/file.h"

/* The results of replay_file_read. */
enum replay_file_status { REPLAY_FILE_FOUND, REPLAY_FILE_ABSENT, REPLAY_FILE_UNREADABLE };

/*
 * Checks that `replay` is what belongs at `path`. If not, it returns false and sets `error`. If the
 * error has a line number, the file is set aside. An error without one is taken to be temporary.
 */
typedef bool replay_file_check(const struct replay *replay, const struct path *path, void *context,
                               struct error *error, struct progress *progress);

/* The arguments of replay_file_read. */
struct replay_file_request {
    const struct path *path;
    replay_file_check *check; /* must not be NULL */
    void *context;            /* passed to `check` */
    bool locked;              /* the caller holds the folder's lock */
    struct buffer *bytes;     /* if not NULL, receives the file's contents */
    struct progress *progress;
};

/*
 * Reads and checks a file. With REPLAY_FILE_FOUND the caller frees `replay`. A file that is
 * missing, or has just been set aside, gives REPLAY_FILE_ABSENT. Any other failure, or cancelling,
 * gives REPLAY_FILE_UNREADABLE with errno set, and the file must then not be overwritten. That
 * failure is also reported to the player, unless the request is `locked` or cancelled. `store` must
 * not be NULL.
 */
enum replay_file_status replay_file_read(struct store *store, struct replay_file_request request,
                                         struct replay *replay);

/*
 * Renames an unusable file, whose folder the caller has locked, and reports `error` and the new
 * name to the player. Returns false, with errno set, on failure.
 */
bool store_set_aside(struct store *store, const struct path *path, const struct error *error);

/*
 * Copies a session's level and inputs, and `notes` (the replay's metadata), into `job` for
 * job_write_session. If memory runs out, that write fails.
 */
void job_copy_session(struct store_job *job, const struct session *session,
                      const struct notes *notes);

/*
 * Writes what job_copy_session copied to the job's path, within the quota. Call it from the job's
 * `run`. Returns false, with errno set, on failure. If the quota leaves no room, it also sets the
 * job's `no_retry`.
 */
bool job_write_session(struct store *store, struct store_job *job);

/* Calls `visit` for each "*.plan" in `folder` whose name starts with `prefix`, in order of name. */
void replay_files_each(const struct path *folder, const char *prefix, path_visitor *visit,
                       void *context);

#endif
