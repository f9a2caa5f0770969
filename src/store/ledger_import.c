#include "store/ledger_import.h"

#include <unistd.h>

#include "levels/level_name.h"
#include "search/generator.h"
#include "store/records.h"

/* One pass over a game's records. */
struct record_import {
    struct store *store;
    const struct game *game;
    struct ledger stored; /* what the ledger's file held before the pass */
    struct ledger *found; /* the results that the file lacks */
    bool is_incomplete;   /* a record could not be read, but may be readable later */
    struct progress *progress;
};

/* Turns the path of a ledger into that of its marker. Sets errno and returns false on failure. */
static bool marker_path(struct path *marker, const struct path *ledger_file)
{
    *marker = *ledger_file;
    path_to_parent(marker);
    return path_extend(marker, "/.%s.imported", path_name(ledger_file));
}

static bool file_exists(const struct path *path)
{
    return access(path->text, F_OK) == 0;
}

/*
 * Copies the name of a record's level to `name`, without replaying the record. The name is "" if
 * the record is damaged or already counted. Returns false if the file cannot be read at present.
 */
static bool read_level_name(const struct path *path, char *name, size_t size)
{
    struct buffer bytes = {0};
    struct plan plan = {0};
    struct error error = {0};
    const struct plan_setting *setting = NULL;
    bool parsed = file_read(path->text, &bytes) &&
                  plan_read(&plan, buffer_text(&bytes), bytes.length, &error);
    if (parsed && !plan_find(&plan, PLAN_NOTE_PREFIX "ledger"))
        setting = plan_find(&plan, "name");
    struct span value = setting ? setting->value : span_of("");
    text_format(name, size, "%.*s", SPAN_QUOTE(value));
    plan_free(&plan);
    buffer_free(&bytes);
    return parsed || error.place.line != 0;
}

/* Adds the result of the record at `path`, if it is a daily or endless win that the file lacks. */
static void import_record(const struct path *path, void *context)
{
    struct record_import *import = context;
    struct record record = {0};
    char name[64];
    import->is_incomplete |= !read_level_name(path, name, sizeof name);
    struct level_id id = level_id_of_name(import->game, name);
    int date = id.date;
    int round = id.round;
    if (date ? ledger_day(&import->stored, date) != NULL
             : round <= import->stored.runs[RUN_ENDLESS].wins)
        return;
    if (!record_read(import->store, path, &record, import->progress)) {
        /* A damaged record has been set aside by now, and need not be read again. */
        import->is_incomplete |= file_exists(path);
        return;
    }
    const struct notes *notes = &record.replay.notes;
    if (date) {
        /* Release 1.0 offered only the current day's level, so each win was on its day. */
        struct day_result day = {.date = date,
                                 .score = record.score,
                                 .par = generated_par(record.replay.level, import->progress),
                                 .assistance = notes->assistance,
                                 .slowed = notes->slowed,
                                 .on_the_day = true};
        ledger_add_day(import->found, day);
    } else if (record_class_of(notes) == RECORD_FAIR) {
        ledger_add_run(import->found, RUN_ENDLESS, (struct run_best){.wins = round});
    }
    replay_free(&record.replay);
}

static void set_flag(const struct path *path, void *flag)
{
    (void)path;
    *(bool *)flag = true;
}

static bool has_records(const struct store *store, const struct game *game)
{
    bool any = false;
    record_files_each(store, game, set_flag, &any);
    return any;
}

void ledger_import(struct ledger *found, struct store *store, const struct game *game,
                   const struct path *ledger_file, struct progress *progress)
{
    struct path marker;
    if (!marker_path(&marker, ledger_file) || file_exists(&marker) || !has_records(store, game))
        return;
    int lock = folder_lock(&marker, progress);
    if (!file_exists(&marker)) {
        struct record_import import = {
            .store = store, .game = game, .found = found, .progress = progress};
        import.is_incomplete = !ledger_read_file(&import.stored, ledger_file);
        record_files_each(store, game, import_record, &import);
        /* A cancelled search leaves a wrong par, which must not be stored. */
        bool saved =
            lock >= 0 && !progress_is_cancelled(progress) && ledger_add_to_file(found, ledger_file);
        /* Without the marker the migration only runs again, so a failure needs no report. */
        if (saved && !import.is_incomplete)
            (void)file_touch(&marker);
        ledger_free(&import.stored);
    }
    folder_unlock(lock);
}

bool ledger_import_reset(const struct path *ledger_file)
{
    struct path marker;
    int lock = marker_path(&marker, ledger_file) ? folder_lock(&marker, NULL) : -1;
    bool removed = lock >= 0 && file_remove(&marker);
    folder_unlock(lock);
    return removed;
}
