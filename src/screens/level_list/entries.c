#include "screens/level_list/entries.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "core/excerpt.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "store/own_levels.h"
#include "store/own_packs.h"
#include "store/totals.h"

enum { EXCERPT_COLUMNS = 17, READ_AT_ONCE = 20 };

static void entry_free(struct list_entry *entry)
{
    replay_free(&entry->save.replay);
    replay_free(&entry->best.replay);
    buffer_free(&entry->trouble);
    buffer_free(&entry->excerpt);
}

void entries_free(struct entries *entries)
{
    for (int i = 0; i < entries->count; i++)
        entry_free(&entries->items[i]);
    free(entries->items);
    ledger_free(&entries->ledger);
    *entries = (struct entries){0};
}

struct gathering {
    struct entries *entries;
    bool failed; /* some were left out, for lack of memory */
};

/* Takes the entry over. */
static void add(struct gathering *gathering, struct list_entry entry)
{
    struct entries *entries = gathering->entries;
    struct list_entry *items =
        array_reserve(entries->items, &entries->capacity, (size_t)entries->count + 1, sizeof entry);
    gathering->failed |= !items;
    if (!items) {
        entry_free(&entry);
        return;
    }
    entries->items = items;
    items[entries->count++] = entry;
}

static struct list_entry bare_entry(enum list_kind kind, struct level_id id)
{
    return (struct list_entry){
        .kind = kind, .id = id, .stage = STAGE_BARE, .par = NO_SCORE, .best = {.score = NO_SCORE}};
}

static void describe_trouble(struct list_entry *entry, const struct error *error)
{
    const struct pack_level *level = level_id_entry(entry->id);
    const char *slash = strrchr(level->file, '/');
    const char *name = slash ? slash + 1 : level->file;
    if (!error->place.line) {
        buffer_format(&entry->trouble, _("%s: %s."), name, error->message);
        return;
    }
    buffer_format(&entry->trouble, "%s:%d:%d: %s%s", name, error->place.line + level->line_shift,
                  error->place.column, error->message, text_full_stop(error->message));
    excerpt_write(level->text, level->size, error->place, EXCERPT_COLUMNS, "", &entry->excerpt);
}

static void read_entry(struct list_entry *entry, const struct level_library *library)
{
    struct error error;
    struct path file;
    level_load(library, entry->id, LOAD_WITH_PLAY, &entry->save.replay, &error, NULL);
    if (error.message[0] && level_id_entry(entry->id)->file)
        describe_trouble(entry, &error);
    if (list_entry_file(entry)) {
        text_format(file.text, sizeof file.text, "%s", list_entry_file(entry));
        entry->unsaved = unsaved_exists(&file);
    }
    entry->stage = STAGE_READ;
}

static void score_entry(struct list_entry *entry, const struct level_library *library,
                        struct store *store, struct progress *progress)
{
    read_entry(entry, library);
    if (entry->save.replay.level) {
        record_load_best(store, entry->save.replay.level, &entry->best, progress);
        entry->par = library_par(library, entry->id, progress);
    }
    entry->stage = STAGE_SCORED;
}

static void add_levels(struct gathering *gathering, const struct pack *pack, enum list_kind kind)
{
    for (int i = 0; pack && i < pack->count; i++)
        add(gathering, bare_entry(kind, level_id_in_pack(pack, i)));
}

static void add_game(struct gathering *gathering, const struct entries_source *source,
                     struct progress *progress)
{
    struct level_id first = level_id_in_pack(source->pack, 0);
    const struct game *game = source->pack->game;
    struct save saves[SHOWN_BACKUPS];
    if (save_load(source->store, game, saves, progress))
        add(gathering, (struct list_entry){LIST_SAVE, saves[0]});
    for (int i = 0; i < source->pack->count; i++) {
        struct list_entry entry = bare_entry(LIST_LEVEL, level_id_in_pack(source->pack, i));
        score_entry(&entry, source->library, source->store, progress);
        add(gathering, entry);
    }
    if (game->arcade_lives) {
        struct list_entry run = {LIST_ARCADE, .id = first};
        read_entry(&run, source->library);
        run.stage = STAGE_SCORED;
        add(gathering, run);
    }
    add(gathering, (struct list_entry){LIST_DAILY});
    add(gathering, (struct list_entry){LIST_ENDLESS});
    ledger_load(&gathering->entries->ledger, source->store, game, progress);
    if (source->with_own_levels) {
        add_levels(gathering, own_single_levels(source->store, game, progress), LIST_OWN);
        add(gathering, (struct list_entry){LIST_NEW});
    }
    int backups = save_load_backups(source->store, game, saves, progress);
    for (int i = 0; i < backups; i++)
        add(gathering, (struct list_entry){LIST_BACKUP, saves[i]});
}

struct place_in_list list_entry_place(const struct list_entry *entry)
{
    struct place_in_list place = {true, entry->kind, entry->id.index};
    if (list_entry_file(entry))
        text_format(place.file.text, sizeof place.file.text, "%s", list_entry_file(entry));
    return place;
}

static bool is_wanted(const struct place_in_list *wanted, const struct list_entry *entry)
{
    if (wanted->file.text[0])
        return list_entry_file(entry) && strcmp(list_entry_file(entry), wanted->file.text) == 0;
    return wanted->known && entry->kind == wanted->kind && entry->id.index == wanted->index;
}

/* What there is to do is the unfinished game, or else the first level not yet won. */
static int first_choice(const struct entries *entries, const struct entries_source *source,
                        struct progress *progress)
{
    for (int i = 0; i < entries->count; i++) {
        if (is_wanted(&source->wanted, &entries->items[i]))
            return i;
    }
    if (entries->items[0].kind == LIST_SAVE)
        return 0;
    struct level_id id = first_level_not_won(source->store, source->library,
                                             level_id_in_pack(source->pack, 0), progress);
    return id.pack ? id.index : source->pack->count % entries->count;
}

bool entries_gather(struct entries *entries, struct entries_source *source, struct error *error,
                    struct progress *progress)
{
    struct gathering gathering = {entries};
    store_wait(source->store, progress);
    source->pack = pack_refresh(source->library, source->pack, progress);
    if (source->pack->game)
        add_game(&gathering, source, progress);
    else
        add_levels(&gathering, source->pack, LIST_LEVEL);
    if (gathering.failed || entries->count == 0)
        return FAIL_MEMORY(error);
    entries->first_choice = first_choice(entries, source, progress);
    for (int i = 0; i < entries->count && !progress_is_cancelled(progress); i++) {
        if (entries->items[i].stage == STAGE_BARE && abs(i - entries->first_choice) <= READ_AT_ONCE)
            read_entry(&entries->items[i], source->library);
    }
    return true;
}

void batch_pick(struct batch *batch, const struct entries *entries, int chosen)
{
    for (int step = 0; step < 2 * entries->count && batch->count < BATCH_ENTRIES; step++) {
        int place = chosen + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (place < 0 || place >= entries->count || entries->items[place].stage == STAGE_SCORED)
            continue;
        batch->places[batch->count] = place;
        batch->items[batch->count++] =
            bare_entry(entries->items[place].kind, entries->items[place].id);
    }
}

void batch_fill(struct batch *batch, struct progress *progress)
{
    for (int i = 0; i < batch->count && !progress_is_cancelled(progress); i++)
        score_entry(&batch->items[i], batch->library, batch->store, progress);
}

void batch_hand_over(struct batch *batch, struct entries *entries)
{
    for (int i = 0; i < batch->count; i++) {
        entry_free(&entries->items[batch->places[i]]);
        entries->items[batch->places[i]] = batch->items[i];
    }
    batch->count = 0;
}

void batch_free(struct batch *batch)
{
    for (int i = 0; i < batch->count; i++)
        entry_free(&batch->items[i]);
}
