#include "store/own_levels.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/quota.h"
#include "store/replay_file.h"

#define BASE_LINE "; Unsaved work on the file whose hash was "

bool level_file_read(struct level_file *file, const char *name, struct buffer *bytes,
                     struct error *error)
{
    if (!path_resolve(&file->path, name) || (!file_read(file->path.text, bytes) && errno != ENOENT))
        return FAIL(error, NOWHERE, "%s", file_strerror(errno));
    file->hash = buffer_hash(bytes);
    return true;
}

/*
 * Returns whether `target` may be overwritten with `text`. If it holds neither `text` nor what this
 * editor last saw there, it is first set aside.
 */
static bool prepare_overwrite(struct store *store, const struct level_file *file,
                              const struct path *target, const struct buffer *text)
{
    struct buffer found = {0};
    bool exists = file_read(target->text, &found);
    bool clear = exists ? access(target->text, W_OK) == 0 : errno == ENOENT;
    if (clear && found.length > 0 && buffer_hash(&found) != file->hash &&
        buffer_hash(&found) != buffer_hash(text)) {
        struct path aside;
        clear = file_set_aside(target, &aside);
        if (clear)
            store_add_message(store, _("That file held something else, which is now %s."),
                              path_shown(&aside).text);
    }
    buffer_free(&found);
    return clear;
}

bool level_file_write(struct store *store, struct level_file *file, const struct buffer *text,
                      struct progress *progress)
{
    struct path target = file->path;

    errno = EROFS;
    if (!store)
        return false;
    path_follow_links(&target);
    int lock = store_wait(store, progress) ? folder_lock(&target, progress) : -1;
    bool written = lock >= 0 && quota_make_room_for_level(store, &target, text->length) &&
                   prepare_overwrite(store, file, &target, text) && file_replace(&target, text);
    folder_unlock(lock);
    if (written)
        file->hash = buffer_hash(text);
    return written;
}

bool level_file_remove(const struct level_file *file, struct progress *progress)
{
    int lock = folder_lock(&file->path, progress);
    bool removed = lock >= 0 && file_remove(&file->path);
    folder_unlock(lock);
    return removed;
}

static struct path unsaved_path(const struct path *file)
{
    struct path path = *file;
    path_extend(&path, UNSAVED_ENDING);
    return path;
}

bool unsaved_exists(const struct path *file)
{
    return access(unsaved_path(file).text, F_OK) == 0;
}

/* Sets `*path` to STEM-N.plan, for the first N from `number` with no file and no unsaved work. */
static bool find_free_name(const struct path *stem, int number, struct path *path)
{
    do {
        *path = *stem;
        if (!path_extend(path, "-%d.plan", number++))
            return false;
    } while (access(path->text, F_OK) == 0 || unsaved_exists(path));
    return true;
}

/* Appends the contents of FILE.unsaved to `text`: the line with the file's hash, then `work`. */
static void format_unsaved(const struct level_file *file, const struct buffer *work,
                           struct buffer *text)
{
    buffer_format(text, BASE_LINE "%016" PRIx64 "\n", file->hash);
    buffer_add(text, work->bytes, work->length);
}

/* Reads the hash on the first line of unsaved work. Returns that line's length, or 0 if absent. */
static size_t read_base_hash(const char *text, uint64_t *base)
{
    char *end = NULL;
    *base = 0;
    if (!text_starts_with(text, BASE_LINE))
        return 0;
    *base = strtoull(text + strlen(BASE_LINE), &end, 16);
    return *end == '\n' ? (size_t)(end + 1 - text) : 0;
}

/* Notes that FILE.unsaved holds `text` now that the file has been opened. */
static void start_unsaved_version(struct level_file *file, const struct buffer *text)
{
    static atomic_uint last_open_id;
    file->unsaved = (struct unsaved_version){++last_open_id, buffer_hash(text)};
}

bool unsaved_read(struct store *store, struct level_file *file, struct draft *draft, uint64_t *base,
                  struct progress *progress)
{
    struct path path = unsaved_path(&file->path);
    struct buffer text = {0};
    struct error error;
    bool found = store && store_wait(store, progress) && file_read(path.text, &text);
    size_t skipped = read_base_hash(buffer_text(&text), base);
    bool good = found && draft_read(draft, store->library->games, buffer_text(&text) + skipped,
                                    text.length - skipped, &error);
    start_unsaved_version(file, &text);
    if (found && !good) {
        int lock = folder_lock(&path, progress);
        error.place.line += error.place.line && skipped;
        if (!progress_is_cancelled(progress))
            store_set_aside(store, &path, &error);
        folder_unlock(lock);
    }
    buffer_free(&text);
    return good;
}

/* Returns whether the target holds something that this editor did not read or write there. */
static bool is_another_editors(const struct unsaved_target *target)
{
    struct buffer found = {0};
    bool foreign =
        file_read(target->path.text, &found) && buffer_hash(&found) != target->version.hash;
    buffer_free(&found);
    return foreign;
}

/*
 * Redirects the unsaved work to that of a level file that does not exist, such as NAME-2.plan
 * beside NAME.plan, and tells the player which.
 */
static bool choose_other_path(struct store *store, struct unsaved_target *target)
{
    struct path stem = target->usual_path;
    struct path file;
    text_remove_ending(stem.text, UNSAVED_ENDING);
    text_remove_ending(stem.text, ".plan");
    if (!find_free_name(&stem, 2, &file))
        return false;
    target->path = unsaved_path(&file);
    store_add_message(
        store,
        _("Another editor has unsaved work on this file. If you are cut off, edit %s to get "
          "yours back."),
        path_shown(&file).text);
    return true;
}

/* The arguments of the job of unsaved_update. */
struct unsaved_change {
    struct unsaved_version opened; /* what FILE.unsaved held when the editor opened FILE */
    bool removes;                  /* the file is to be removed, not written */
};

static bool run_update(struct store *store, struct store_job *job)
{
    const struct unsaved_change *change = job->arguments;
    struct unsaved_target *target = &store->unsaved;
    if (target->version.open_id != change->opened.open_id ||
        strcmp(target->usual_path.text, job->path.text) != 0)
        *target = (struct unsaved_target){job->path, job->path, change->opened};
    bool foreign = is_another_editors(target);
    if (change->removes)
        return foreign || file_remove(&target->path);
    if (foreign && !choose_other_path(store, target))
        return false;
    struct path file = target->path;
    text_remove_ending(file.text, UNSAVED_ENDING);
    job->no_retry = !quota_make_room_for_level(store, &file, job->text.length);
    if (job->no_retry || !file_replace(&target->path, &job->text))
        return false;
    target->version.hash = buffer_hash(&job->text);
    return true;
}

void unsaved_update(struct store *store, const struct level_file *file, const struct buffer *text)
{
    struct store_job *job = store_job_new(store, UNSAVED_ENDING);
    if (!job)
        return;
    job->run = run_update;
    job->path = unsaved_path(&file->path);
    job->replaceable = text != NULL;
    if (text)
        format_unsaved(file, text, &job->text);
    struct unsaved_change change = {file->unsaved, !text};
    store_submit_with(store, job, &change, sizeof change);
}

bool unsaved_create(struct store *store, struct level_file *to, const struct buffer *text,
                    struct progress *progress)
{
    struct path path = unsaved_path(&to->path);
    struct path folder = path;
    path_to_parent(&folder);
    if (!store || !store_wait(store, progress) || unsaved_exists(&to->path)) {
        errno = store ? EEXIST : EROFS;
        return false;
    }
    struct buffer kept = {0};
    format_unsaved(to, text, &kept);
    start_unsaved_version(to, &kept);
    /* A missing folder is probably a typing mistake, so it is not created. */
    bool created = access(folder.text, F_OK) == 0 && file_store(&path, &kept, progress);
    buffer_free(&kept);
    return created;
}

bool own_levels_folder(const struct store *store, struct path *folder)
{
    *folder = store ? store->data : (struct path){""};
    return path_extend(folder, "/levels");
}

bool own_level_new_path(const struct store *store, const struct game *game, struct path *path)
{
    struct path stem;
    return own_levels_folder(store, &stem) && path_extend(&stem, "/%s", game->id) &&
           find_free_name(&stem, 1, path);
}
