#include "store/records.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "levels/level_name.h"
#include "levels/load.h"
#include "store/replay_file.h"

#define RECORDS_FOLDER "records"

enum record_class record_class_of(const struct notes *notes)
{
    if (notes->assistance)
        return RECORD_ASSISTED;
    return notes_are_slowed(notes) ? RECORD_SLOWED : RECORD_FAIR;
}

struct record_name record_name_of(const struct game *game, uint64_t fingerprint,
                                  enum record_class class)
{
    static const char *const endings[] = {"", "-slowed", "-assisted"};
    struct record_name name;
    text_format(name.text, sizeof name.text, "%s-%016" PRIx64 "%s.plan", game->id, fingerprint,
                endings[class]);
    return name;
}

struct record_name record_name(const struct level *level, enum record_class class)
{
    return record_name_of(level->game, level_fingerprint(level), class);
}

struct path record_path(const struct path *state, const char *name)
{
    struct path path = *state;
    path_extend(&path, "/" RECORDS_FOLDER "/%s", name);
    return path;
}

struct path sent_play_path(const struct path *state, const char *name)
{
    struct path path = *state;
    path_extend(&path, "/sent/%s", name);
    return path;
}

struct store_job *record_job_new(struct store *store, const struct level *level,
                                 enum record_class class)
{
    return store_job_new(store, RECORDS_FOLDER "/%s", record_name(level, class).text);
}

bool record_exists(const struct store *store, struct level_id id)
{
    uint64_t fingerprint = store ? library_fingerprint(store->library, id) : 0;
    return fingerprint && record_exists_for(store, id.game, fingerprint);
}

bool record_exists_for(const struct store *store, const struct game *game, uint64_t fingerprint)
{
    for (enum record_class class = RECORD_FAIR; store && class < RECORD_CLASSES; class ++) {
        struct record_name name = record_name_of(game, fingerprint, class);
        if (access(record_path(&store->state, name.text).text, F_OK) == 0)
            return true;
    }
    return false;
}

/*
 * Checks that `replay` wins, and that `path` has the right name for its level and class. Stores the
 * score in the double at `score`. It has the type replay_file_check.
 */
static bool record_check(const struct replay *replay, const struct path *path, void *score,
                         struct error *error, struct progress *progress)
{
    struct text_place place = replay->level->map.heading;
    struct record_name name = record_name(replay->level, record_class_of(&replay->notes));
    if (strcmp(path_name(path), name.text) != 0)
        return FAIL(error, place, _("this is not the record that its name says"));
    if (!replay_score(replay, score, progress))
        return FAIL_MEMORY(error);
    return *(double *)score != NO_SCORE || FAIL(error, place, _("its play does not win"));
}

bool record_read_foreign(const struct game *const *games, const struct path *path,
                         struct record *record, struct progress *progress)
{
    struct error error;
    *record = (struct record){.score = NO_SCORE};
    bool good = replay_read_file(&record->replay, games, path, progress) &&
                record_check(&record->replay, path, &record->score, &error, progress);
    if (!good)
        replay_free(&record->replay);
    return good;
}

static enum replay_file_status read_record(struct store *store, const struct path *path,
                                           bool locked, struct record *record,
                                           struct progress *progress)
{
    record->score = NO_SCORE;
    return replay_file_read(store,
                            (struct replay_file_request){.path = path,
                                                         .check = record_check,
                                                         .context = &record->score,
                                                         .locked = locked,
                                                         .progress = progress},
                            &record->replay);
}

bool record_read(struct store *store, const struct path *path, struct record *record,
                 struct progress *progress)
{
    return read_record(store, path, false, record, progress) == REPLAY_FILE_FOUND;
}

bool record_load(struct store *store, const struct level *level, enum record_class class,
                 struct record *record, struct progress *progress)
{
    *record = (struct record){.score = NO_SCORE};
    if (!store)
        return false;
    struct path path = record_path(&store->state, record_name(level, class).text);
    return path.text[0] && record_read(store, &path, record, progress);
}

bool record_load_best(struct store *store, const struct level *level, struct record *record,
                      struct progress *progress)
{
    for (enum record_class class = RECORD_FAIR; class < RECORD_CLASSES; class ++) {
        if (record_load(store, level, class, record, progress))
            return true;
    }
    return false;
}

/* What decides whether a win replaces a record. */
struct win_merit {
    double score;
    bool is_clean;
};

/* Replaces a record with one of the same score. The file's time ranks a tie, so that is kept. */
static bool replace_equal_record(struct store *store, struct store_job *job)
{
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, file_time(&job->path)};
    return job_write_session(store, job) && utimensat(AT_FDCWD, job->path.text, times, 0) == 0;
}

static bool run_store_if_better(struct store *store, struct store_job *job)
{
    const struct win_merit *win = job->arguments;
    struct record existing;
    enum replay_file_status found = read_record(store, &job->path, true, &existing, NULL);
    bool was_clean = win_is_clean(&existing.replay.play, &existing.replay.notes);
    replay_free(&existing.replay);
    if (found == REPLAY_FILE_UNREADABLE)
        return false;
    if (found != REPLAY_FILE_FOUND || win->score < existing.score)
        return job_write_session(store, job);
    return win->score > existing.score || was_clean || !win->is_clean ||
           replace_equal_record(store, job);
}

void record_store_if_better(struct store *store, const struct session *session,
                            const struct notes *notes)
{
    struct store_job *job = record_job_new(store, session->level, record_class_of(notes));
    if (!job)
        return;
    job->run = run_store_if_better;
    struct win_merit win = {win_score(session, notes), win_is_clean(&session->play, notes)};
    const struct level *level = session->level;
    struct level_id named = level_id_of_name(level->game, level->name);
    struct notes kept = notes_marks(notes);
    kept.paused_ticks = notes->paused_ticks;
    if (named.date && strcmp(notes->level_id, level_id_text(named).text) != 0)
        kept.ledger = LEDGER_UNCHECKED;
    else if (named.date || named.round)
        kept.ledger = LEDGER_COUNTED;
    kept.on_the_day = notes->on_the_day;
    job_copy_session(job, session, &kept);
    store_submit_with(store, job, &win, sizeof win);
}

/* The arguments of records_each, for the function that visits each path. */
struct record_iteration {
    struct store *store;
    record_visitor *visit;
    void *context;
};

static void visit_file(const struct path *path, void *context)
{
    const struct record_iteration *iteration = context;
    struct record record;
    if (record_read(iteration->store, path, &record, NULL))
        iteration->visit(&record, path, iteration->context);
    replay_free(&record.replay);
}

void record_files_each(const struct store *store, const struct game *game, path_visitor *visit,
                       void *context)
{
    if (!store)
        return;
    struct path folder = store->state;
    struct record_name prefix;
    text_format(prefix.text, sizeof prefix.text, "%s-", game->id);
    if (path_extend(&folder, "/" RECORDS_FOLDER))
        replay_files_each(&folder, prefix.text, visit, context);
}

void records_each(struct store *store, const struct game *game, record_visitor *visit,
                  void *context)
{
    record_files_each(store, game, visit_file, &(struct record_iteration){store, visit, context});
}
