#include "store/saves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/continued.h"
#include "store/replay_file.h"
#include "system/file.h"
#include "system/wall_clock.h"

/* The name of a game's save within the state folder, from the game's id. */
#define SAVE_FILE "saves/%s.plan"

/* Checks that the replay is a save of `game`. It has the type replay_file_check. */
static bool is_of_game(const struct replay *replay, const struct path *path, void *game,
                       struct error *error, struct progress *progress)
{
    (void)path, (void)progress;
    return (replay->level->game == game && !replay->level->plan.bare) ||
           FAIL(error, replay->level->map.heading, _("this is no saved game of %s"),
                translated(((const struct game *)game)->title));
}

static bool load(struct store *store, const struct game *game, const struct path *path,
                 struct saved_game *save, struct progress *progress)
{
    struct buffer bytes = {0};
    *save = (struct saved_game){.time = file_time(path)};
    struct replay_file_request request = {.path = path,
                                          .check = is_of_game,
                                          .context = (void *)game,
                                          .bytes = &bytes,
                                          .progress = progress};
    bool found = replay_file_read(store, request, &save->replay) == REPLAY_FILE_FOUND;
    save->origin.hash = buffer_hash(&bytes);
    buffer_free(&bytes);
    return found;
}

struct path save_path(const struct path *state, const struct game *game)
{
    struct path path = *state;
    path_extend(&path, "/" SAVE_FILE, game->id);
    return path;
}

bool save_load(struct store *store, const struct game *game, struct saved_game *save,
               struct progress *progress)
{
    if (!store)
        return false;
    struct path path = save_path(&store->state, game);
    return store_wait(store, progress) && path.text[0] && load(store, game, &path, save, progress);
}

bool save_load_newest(struct store *store, struct saved_game *save, struct progress *progress)
{
    *save = (struct saved_game){0};
    for (size_t i = 0; store && store->library->games[i]; i++) {
        struct saved_game other;
        if (!save_load(store, store->library->games[i], &other, progress))
            continue;
        bool newer = !save->replay.level || time_is_later(other.time, save->time);
        replay_free(newer ? &save->replay : &other.replay);
        if (newer)
            *save = other;
    }
    return save->replay.level != NULL;
}

bool save_load_backup(struct store *store, const struct game *game, const char *name,
                      struct saved_game *save, struct progress *progress)
{
    struct path path = backup_path(store, name);
    struct save_origin origin = {0};
    text_format(origin.backup, sizeof origin.backup, "%s", name);
    bool found = load(store, game, &path, save, progress);
    save->origin = origin;
    return found;
}

/*
 * Writes `bytes` as a backup. It is named by its save id, so that a game has only one backup
 * however often it is replaced, as when two copies of the program take turns to save.
 */
static bool write_backup(struct store *store, const struct replay *replay,
                         const struct buffer *bytes)
{
    struct path path = store->state;
    const char *id = replay->level->game->id;
    if (!(replay->notes.save_id[0]
              ? path_extend(&path, "/backups/%s-%s.plan", id, replay->notes.save_id)
              : path_extend(&path, "/backups/%s-%016" PRIx64 ".plan", id, buffer_hash(bytes))))
        return false;
    /* If this is the backup that was continued, it now holds another game and must stay. */
    if (strcmp(path_name(&path), store->origin.backup) == 0)
        store->origin.backup[0] = '\0';
    return file_store(&path, bytes, NULL);
}

/* Returns whether the file at `path` can be read, and its bytes have this hash. */
static bool file_has_hash(const struct path *path, uint64_t hash)
{
    struct buffer bytes = {0};
    bool has_hash = file_read(path->text, &bytes) && buffer_hash(&bytes) == hash;
    buffer_free(&bytes);
    return has_hash;
}

/* Copies any save at the job's path to the backups. Returns whether it may now be overwritten. */
static bool back_up_existing(struct store *store, const struct store_job *job)
{
    struct buffer bytes = {0};
    struct replay replay;
    enum replay_file_status found =
        replay_file_read(store,
                         (struct replay_file_request){.path = &job->path,
                                                      .check = is_of_game,
                                                      .context = (void *)job->game,
                                                      .locked = true,
                                                      .bytes = &bytes},
                         &replay);
    bool safe = found == REPLAY_FILE_ABSENT ||
                (found == REPLAY_FILE_FOUND && write_backup(store, &replay, &bytes));
    replay_free(&replay);
    buffer_free(&bytes);
    return safe;
}

bool save_add_as_backup(struct store *store, const struct game *game, const struct path *path)
{
    struct buffer bytes = {0};
    struct buffer own = {0};
    struct replay replay = {0};
    struct error error = {0};
    bool good = file_read(path->text, &bytes);
    if (good && !(file_read(save_path(&store->state, game).text, &own) &&
                  buffer_hash(&own) == buffer_hash(&bytes)))
        good = replay_read(&replay, store->library->games, buffer_text(&bytes), bytes.length,
                           &error, NULL)
                   ? write_backup(store, &replay, &bytes)
                   : error.place.line != 0;
    replay_free(&replay);
    buffer_free(&own);
    buffer_free(&bytes);
    return good;
}

/* Removes the backup that the game was continued from, once that game is saved again or over. */
static bool remove_origin_backup(struct store *store)
{
    if (!store->origin.backup[0])
        return true;
    struct path path = backup_path(store, store->origin.backup);
    store->origin.backup[0] = '\0';
    return path.text[0] && file_remove(&path);
}

/* What each job of this file knows of its match. */
struct save_arguments {
    struct save_origin origin;  /* where the match was continued from */
    char save_id[SAVE_ID_SIZE]; /* the id under which it is being saved, or "" if it is over */
};

static void submit_for_match(struct store *store, struct store_job *job, const char *save_id,
                             const struct save_origin *origin)
{
    struct save_arguments match = {*origin};
    text_format(match.save_id, sizeof match.save_id, "%s", save_id);
    store_submit_with(store, job, &match, sizeof match);
}

/* Takes the origin from a game's first job. From then on the store keeps it up to date itself. */
static void adopt_origin(struct store *store, const struct store_job *job)
{
    const struct save_arguments *match = job->arguments;
    if (!match->origin.was_saved)
        store->origin = match->origin;
}

static void report_second_start(struct store *store, const struct store_job *job)
{
    const struct save_arguments *match = job->arguments;
    pthread_mutex_lock(&store->mutex);
    memcpy(store->second_start, match->save_id, sizeof store->second_start);
    pthread_mutex_unlock(&store->mutex);
}

bool save_is_second_start(struct store *store, const struct notes *notes)
{
    if (!store || !notes->save_id[0])
        return false;
    pthread_mutex_lock(&store->mutex);
    bool is_second = strcmp(store->second_start, notes->save_id) == 0;
    if (is_second)
        store->second_start[0] = '\0';
    pthread_mutex_unlock(&store->mutex);
    return is_second;
}

/*
 * Returns whether the save that the job's match was loaded from has since been played on or
 * finished, by the copy of the program that wrote it. A save that was only moved to the backups has
 * not.
 */
static bool origin_has_changed(const struct store *store, const struct store_job *job)
{
    const struct save_arguments *match = job->arguments;
    struct path backup = store->state;
    return match->origin.hash && !file_has_hash(&job->path, match->origin.hash) &&
           path_extend(&backup, "/backups/%s-%s.plan", job->game->id, match->origin.save_id) &&
           !file_has_hash(&backup, match->origin.hash);
}

/*
 * Lists the save that a match goes on from as continued. This never fails and is not tried again,
 * because it must not hold up the save that follows, which reports any trouble with the folder.
 */
static bool run_continue(struct store *store, struct store_job *job)
{
    const struct save_arguments *match = job->arguments;
    int lock = folder_lock(&job->path, NULL);
    bool is_listed = continued_has(store, job->game, match->origin.save_id);
    if (is_listed || origin_has_changed(store, job))
        report_second_start(store, job);
    if (lock >= 0 && !is_listed)
        (void)continued_add(store, job->game, match->origin.save_id);
    folder_unlock(lock);
    return true;
}

/* Has the store call run_continue, if a match that continues a save is about to be first stored. */
static void submit_continue(struct store *store, const struct game *game, const char *save_id,
                            const struct save_origin *origin)
{
    if (origin->was_saved || !origin->save_id[0])
        return;
    struct store_job *job = store_job_new(store, SAVE_FILE, game->id);
    if (!job)
        return;
    job->run = run_continue;
    job->locks_itself = true;
    job->game = game;
    submit_for_match(store, job, save_id, origin);
}

static bool run_write(struct store *store, struct store_job *job)
{
    const struct save_arguments *match = job->arguments;
    adopt_origin(store, job);
    bool is_foreign = !file_has_hash(&job->path, store->origin.hash);
    /* Another copy of the program may have gone on from this match's latest save. */
    if (is_foreign && continued_has(store, job->game, match->save_id))
        report_second_start(store, job);
    if ((is_foreign && !back_up_existing(store, job)) || !job_write_session(store, job))
        return false;
    store->origin.hash = buffer_hash(&job->text);
    if (is_foreign)
        backups_prune(store, job->game);
    return remove_origin_backup(store);
}

static bool run_remove(struct store *store, struct store_job *job)
{
    adopt_origin(store, job);
    return (!file_has_hash(&job->path, store->origin.hash) || file_remove(&job->path)) &&
           remove_origin_backup(store);
}

static void submit(struct store *store, struct store_job *job, const char *save_id,
                   struct save_origin *origin)
{
    /* A removal may have to wait for a record, so it must not replace the save before it. */
    job->replaceable = origin->was_saved && !job->waits_for_game;
    submit_for_match(store, job, save_id, origin);
    origin->was_saved = true;
}

/* A match that continues a save keeps that save's first number, so the rest must set it apart. */
static void make_save_id(struct notes *notes, const struct save_origin *origin)
{
    long long now = wall_clock_microseconds();
    long long start = origin->save_id[0] ? strtoll(origin->save_id, NULL, 10) : now / 1000000;
    text_format(notes->save_id, sizeof notes->save_id, "%lld-%09lld-%ld", start, now % 1000000000,
                (long)getpid());
}

void save_write(struct store *store, const struct session *session, long length,
                struct notes *notes, struct save_origin *origin)
{
    struct store_job *job = store_job_new(store, SAVE_FILE, session->level->game->id);
    if (!job)
        return;
    if (!notes->save_id[0])
        make_save_id(notes, origin);
    notes->expires = true;
    submit_continue(store, session->level->game, notes->save_id, origin);
    job->run = run_write;
    job_copy_session(job, session, notes);
    play_truncate(&job->play, length);
    struct replay saved = {(struct level *)session->level, job->play, *notes};
    job->is_brief_try = backup_play_seconds(store, &saved) < BRIEF_TRY_SECONDS;
    submit(store, job, notes->save_id, origin);
}

void save_remove(struct store *store, const struct game *game, struct save_origin *origin)
{
    struct store_job *job = store_job_new(store, SAVE_FILE, game->id);
    if (!job)
        return;
    submit_continue(store, game, "", origin);
    job->run = run_remove;
    job->game = game;
    job->waits_for_game = true;
    submit(store, job, "", origin);
}
