#include "store/ledger_import.h"

#include <string.h>

#include "levels/generated.h"
#include "store/record_index.h"
#include "store/records.h"

/* One pass over the copies of a game's ledger, and over its records. */
struct ledger_import {
    struct store *store;
    const struct game *game;
    struct ledger *ledger;
    bool changed;                     /* `ledger` has gained something */
    struct record_index stored_index; /* as it was before the pass */
    struct record_index index;        /* of the records that the pass has seen */
    struct progress *progress;
};

/* Adds the results in the file at `path` if it is a copy of the ledger, and not a temporary one. */
static void import_copy(const struct path *path, void *context)
{
    struct ledger_import *import = context;
    const char *name = path_name(path);
    size_t length = strlen(import->game->id);
    struct ledger copy = {0};
    if (text_starts_with(name, import->game->id) && name[length] &&
        !text_ends_with(name, ".new~") && ledger_read_file(&copy, path)) {
        for (size_t i = 0; i < copy.count; i++)
            import->changed |= ledger_add_day(import->ledger, copy.days[i]);
        for (enum run_kind kind = RUN_ARCADE; kind < RUN_KINDS; kind++)
            import->changed |= ledger_add_run(import->ledger, kind, copy.runs[kind]);
    }
    ledger_free(&copy);
}

/* Returns whether the ledger lacks what a record claims. */
static bool is_missing(const struct ledger *ledger, const struct record_summary *summary)
{
    if (!summary->date)
        return summary->is_old && summary->round > ledger->runs[RUN_ENDLESS].wins;
    const struct day_result *day = ledger_day(ledger, summary->date);
    return !day || (summary->on_the_day && !day->on_the_day);
}

/*
 * Adds the day that a record proves. Any level file can be named like a daily level, so one that
 * was played from a file is compared with the real one. If it differs, `summary` loses its date.
 * Other records are believed, since those of earlier releases came from other generators.
 */
static void import_day(struct ledger_import *import, const struct record *record,
                       struct record_summary *summary)
{
    struct level *level = record->replay.level;
    const struct notes *notes = &record->replay.notes;
    if (notes->ledger == LEDGER_UNCHECKED && !notes->on_the_day) {
        struct replay daily;
        if (!daily_level_make(import->store->library, level_id_daily(import->game, summary->date),
                              &daily, import->progress))
            return;
        summary->date =
            level_fingerprint(daily.level) == level_fingerprint(level) ? summary->date : 0;
        replay_free(&daily);
    }
    if (!summary->date)
        return;
    struct level_id id = level_id_daily(import->game, summary->date);
    struct day_result day = {.date = summary->date,
                             .score = record->score,
                             .assistance = notes->assistance,
                             .slowed = notes->slowed,
                             .pauses = notes->pauses,
                             .on_the_day = summary->on_the_day};
    /* After a failure the day is still missing, so the next import tries again. */
    if (generated_level_par(import->store->library, id, level, &day.par, import->progress))
        import->changed |= ledger_add_day(import->ledger, day);
}

/* Enters the record at `path` in the index, and its result in the ledger if that lacks it. */
static void import_record(const struct path *path, void *context)
{
    struct ledger_import *import = context;
    struct record_summary summary = {0};
    struct record record = {0};
    if (progress_is_cancelled(import->progress) ||
        !record_index_find(&import->stored_index, path, &summary))
        return;
    if (is_missing(import->ledger, &summary) &&
        record_read(import->store, path, &record, import->progress)) {
        if (summary.date)
            import_day(import, &record, &summary);
        else if (record_class_of(&record.replay.notes) == RECORD_FAIR)
            import->changed |= ledger_add_run(import->ledger, RUN_ENDLESS,
                                              (struct run_best){.wins = summary.round});
        else
            summary.round = 0;
    }
    replay_free(&record.replay);
    record_index_add(&import->index, summary);
}

void ledger_import(struct ledger *ledger, struct store *store, const struct game *game,
                   const struct path *ledger_file, struct progress *progress)
{
    struct ledger_import import = {
        .store = store, .game = game, .ledger = ledger, .progress = progress};
    struct path folder = *ledger_file;
    path_to_parent(&folder);
    struct path index_file = folder;
    if (!path_extend(&index_file, "/.%s.index", game->id))
        return;
    folder_each(&folder, import_copy, &import);
    record_index_read(&import.stored_index, &index_file);
    record_files_each(store, game, import_record, &import);
    int lock = import.changed ? folder_lock(ledger_file, progress) : -1;
    if (lock >= 0)
        (void)ledger_add_to_file(ledger, ledger_file);
    folder_unlock(lock);
    if (!progress_is_cancelled(progress))
        record_index_store(&import.index, &import.stored_index, &index_file, progress);
    record_index_free(&import.index);
    record_index_free(&import.stored_index);
}
