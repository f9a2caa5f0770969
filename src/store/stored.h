/* Reads a plan that the program stored. One that is damaged, or too new, is set aside and named. */
#ifndef STORE_STORED_H
#define STORE_STORED_H

#include "core/session.h"
#include "store/store.h"
#include "system/file.h"

enum stored { STORED_FOUND, STORED_ABSENT, STORED_UNREADABLE };

/* A further test, which fills in `error` with a place if the plan is not what belongs at `path`. */
typedef bool stored_check(const struct replay *replay, const struct path *path, void *context,
                          struct error *error, struct progress *progress);

struct stored_request {
    const struct path *path;
    stored_check *check;
    void *context;
    bool locked;          /* the caller holds the folder's lock */
    struct buffer *bytes; /* if not NULL, receives the file */
    struct progress *progress;
};

/* STORED_UNREADABLE sets errno, and means that the file must not be overwritten. Cancelling gives
 * it too. */
enum stored stored_read(struct store *store, struct stored_request request, struct replay *replay);

/* Sets a file aside, with its folder locked, and tells the player why and where. */
bool stored_set_aside(struct store *store, const struct path *path, const struct error *error);

/* Gives a job a copy of a session, and writes that copy to the job's path when it runs. */
void job_take_session(struct job *job, const struct session *session, const struct notes *notes);
bool job_write_session(struct store *store, struct job *job);

/* Calls `visit` for each "*.plan" whose name starts with `prefix`, in order of name. */
void stored_each(const struct path *folder, const char *prefix, path_visitor *visit, void *context);

#endif
