#include "store/replay_file.h"

#include <errno.h>
#include <string.h>

#include "core/notation.h"
#include "store/quota.h"

bool store_set_aside(struct store *store, const struct path *path, const struct error *error)
{
    struct path aside;
    if (!file_set_aside(path, &aside))
        return false;
    store_add_message(store, _("Set aside as %s, which cannot be used: line %d: %s%s"),
                      path_shown(&aside).text, error->place.line, error->message,
                      text_full_stop(error->message));
    return true;
}

/*
 * Reads and checks the file once. An error with a place is the file's fault. One without a place
 * means that the file could not be read, memory ran out, or the work was cancelled.
 */
static enum replay_file_status try_reading(struct store *store, struct replay_file_request request,
                                           struct replay *replay, struct error *error)
{
    struct buffer own = {0};
    struct buffer *bytes = request.bytes ? request.bytes : &own;
    enum replay_file_status found = REPLAY_FILE_UNREADABLE;
    *error = (struct error){0};
    buffer_truncate(bytes, 0);
    if (!file_read(request.path->text, bytes)) {
        found = errno == ENOENT || errno == ENOTDIR ? REPLAY_FILE_ABSENT : REPLAY_FILE_UNREADABLE;
    } else if (replay_read(replay, store->library->games, buffer_text(bytes), bytes->length, error,
                           request.progress) &&
               request.check(replay, request.path, request.context, error, request.progress)) {
        found = REPLAY_FILE_FOUND;
    } else {
        replay_free(replay);
        errno = ENOMEM;
    }
    buffer_free(&own);
    return found;
}

enum replay_file_status replay_file_read(struct store *store, struct replay_file_request request,
                                         struct replay *replay)
{
    struct error error;
    *replay = (struct replay){0};
    enum replay_file_status found = try_reading(store, request, replay, &error);
    int lock = -1;
    if (found == REPLAY_FILE_UNREADABLE && error.place.line && !request.locked) {
        /* Another copy of the program may have dealt with it meanwhile. */
        lock = folder_lock(request.path, request.progress);
        found = try_reading(store, request, replay, &error);
    }
    bool is_bad = found == REPLAY_FILE_UNREADABLE && !progress_is_cancelled(request.progress);
    if (is_bad && error.place.line && store_set_aside(store, request.path, &error))
        found = REPLAY_FILE_ABSENT;
    else if (is_bad && !request.locked)
        store_add_message(store, _("Cannot use %s: %s."), path_shown(request.path).text,
                          error.place.line ? error.message : file_strerror(errno));
    folder_unlock(lock);
    return found;
}

/* The play is only copied here. Formatting it takes longer, and is left to the store's thread. */
void job_copy_session(struct store_job *job, const struct session *session,
                      const struct notes *notes)
{
    job->game = session->level->game;
    replay_write_head(session->level, notes, &job->text);
    job->text.failed |= !play_copy(&job->play, &session->play) || notes->restarts.failed;
}

bool job_write_session(struct store *store, struct store_job *job)
{
    play_write(&job->play, job->game, &job->text);
    play_free(&job->play); /* the job may be tried again */
    return quota_make_room_for_job(store, job) && file_replace(&job->path, &job->text);
}

/* The arguments of replay_files_each, for the function that visits each path. */
struct plan_name_filter {
    const char *prefix;
    path_visitor *visit;
    void *context;
};

static void visit_if_plan(const struct path *path, void *context)
{
    const struct plan_name_filter *filter = context;
    if (text_starts_with(path_name(path), filter->prefix) && text_ends_with(path->text, ".plan"))
        filter->visit(path, filter->context);
}

void replay_files_each(const struct path *folder, const char *prefix, path_visitor *visit,
                       void *context)
{
    folder_each(folder, visit_if_plan, &(struct plan_name_filter){prefix, visit, context});
}
