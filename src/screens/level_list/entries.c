#include "screens/level_list/entries.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "core/excerpt.h"
#include "levels/level_text.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "store/own_levels.h"
#include "store/own_packs.h"
#include "store/platinum.h"
#include "store/totals.h"

enum { EXCERPT_COLUMNS = 17 };

/* How many levels on each side of the first choice are read before the list appears. */
enum { READ_AT_ONCE = 20 };

/* There may be thousands of backups, so only those this near to the chosen entry are read. */
enum { NEAR_BACKUPS = 150 };

/* A level with more bytes of text than this is loaded only while it is chosen. */
enum { LARGE_LEVEL_BYTES = 1 << 18 };

static bool is_large(const struct list_entry *entry)
{
    return list_entry_is_level(entry) && level_id_entry(entry->id)->size > LARGE_LEVEL_BYTES;
}

static void entry_free(struct list_entry *entry)
{
    replay_free(&entry->save.replay);
    replay_free(&entry->best.replay);
    buffer_free(&entry->problem);
    buffer_free(&entry->excerpt);
}

void entries_free(struct list_entries *entries)
{
    for (int i = 0; i < entries->count; i++)
        entry_free(&entries->items[i]);
    free(entries->items);
    ledger_free(&entries->ledger);
    *entries = (struct list_entries){0};
}

/* A list of entries that is being filled. */
struct entries_builder {
    struct list_entries *entries;
    bool failed; /* some entries were left out, for lack of memory */
};

/* Appends an entry and takes ownership of it. If memory runs out, frees it and sets `failed`. */
static void add(struct entries_builder *builder, struct list_entry entry)
{
    struct list_entries *entries = builder->entries;
    struct list_entry *items =
        array_reserve(entries->items, &entries->capacity, (size_t)entries->count + 1, sizeof entry);
    builder->failed |= !items;
    if (!items) {
        entry_free(&entry);
        return;
    }
    entries->items = items;
    items[entries->count++] = entry;
}

static struct list_entry unread_entry(enum list_kind kind, struct level_id id)
{
    return (struct list_entry){.kind = kind,
                               .id = id,
                               .stage = STAGE_UNREAD,
                               .par = NO_SCORE,
                               .best = {.score = NO_SCORE}};
}

static void describe_problem(struct list_entry *entry, const struct level_library *library,
                             const struct error *error)
{
    const struct pack_level *level = level_id_entry(entry->id);
    const char *slash = strrchr(level->file, '/');
    const char *name = slash ? slash + 1 : level->file;
    if (!error->place.line) {
        buffer_format(&entry->problem, _("%s: %s."), name, error->message);
        return;
    }
    struct text_place place = origin_place(level->origin, error->place);
    buffer_format(&entry->problem, "%s:%d:%d: %s%s", name, place.line, place.column, error->message,
                  text_full_stop(error->message));
    struct buffer text = {0};
    struct error unused;
    if (level_text_read(library, level, &text, &unused))
        excerpt_write(buffer_text(&text), text.length, error->place, EXCERPT_COLUMNS, "",
                      &entry->excerpt);
    buffer_free(&text);
}

/* Loads an entry's level and demo, which brings it to STAGE_READ. */
static void read_entry(struct list_entry *entry, const struct level_library *library)
{
    struct error error;
    struct path file;
    level_load(library, entry->id, LOAD_WITH_PLAY, &entry->save.replay, &error, NULL);
    if (error.message[0] && level_id_entry(entry->id)->file)
        describe_problem(entry, library, &error);
    if (list_entry_file(entry)) {
        text_format(file.text, sizeof file.text, "%s", list_entry_file(entry));
        entry->unsaved = unsaved_exists(&file);
    }
    entry->stage = STAGE_READ;
}

/* Brings an entry to STAGE_COMPLETE: loads its backup, or its level, demo, record and par. */
static void complete_entry(struct list_entry *entry, const struct level_library *library,
                           struct store *store, struct progress *progress)
{
    if (entry->kind == LIST_BACKUP)
        save_load_backup(store, entry->id.game, entry->save.origin.backup, &entry->save, progress);
    else
        read_entry(entry, library);
    if (list_entry_is_level(entry) && entry->save.replay.level) {
        record_load_best(store, entry->save.replay.level, &entry->best, progress);
        entry->par = library_par(library, entry->id, progress);
        entry->medal = record_medal(store, &entry->best, entry->par);
    }
    entry->stage = STAGE_COMPLETE;
}

static void add_levels(struct entries_builder *builder, const struct pack *pack,
                       enum list_kind kind)
{
    for (int i = 0; pack && i < pack->count; i++)
        add(builder, unread_entry(kind, level_id_in_pack(pack, i)));
}

/* Adds every backup of the game. The newest are read, and left out if they are not usable. */
static void add_backups(struct entries_builder *builder, const struct entries_request *request,
                        struct progress *progress)
{
    const struct game *game = request->pack->game;
    struct backup_list backups = backups_list(request->store, game);
    builder->failed |= backups.failed;
    for (size_t i = 0; i < backups.count; i++) {
        struct list_entry entry = unread_entry(LIST_BACKUP, (struct level_id){.game = game});
        memcpy(entry.save.origin.backup, backups.items[i].name, sizeof entry.save.origin.backup);
        if (i < NEWEST_BACKUPS)
            complete_entry(&entry, request->library, request->store, progress);
        if (list_entry_is_playable(&entry))
            add(builder, entry);
    }
    free(backups.items);
}

/* Adds all the entries for a game's own pack. */
static void add_game(struct entries_builder *builder, const struct entries_request *request,
                     struct progress *progress)
{
    struct level_id first = level_id_in_pack(request->pack, 0);
    const struct game *game = request->pack->game;
    struct saved_game save;
    if (save_load(request->store, game, &save, progress))
        add(builder, (struct list_entry){LIST_SAVE, save});
    for (int i = 0; i < request->pack->count; i++) {
        struct list_entry entry = unread_entry(LIST_LEVEL, level_id_in_pack(request->pack, i));
        complete_entry(&entry, request->library, request->store, progress);
        add(builder, entry);
    }
    if (game->arcade_lives) {
        struct list_entry run = {LIST_ARCADE, .id = first};
        read_entry(&run, request->library);
        run.stage = STAGE_COMPLETE;
        add(builder, run);
    }
    add(builder, (struct list_entry){LIST_RANDOM});
    add(builder, (struct list_entry){LIST_DAILY});
    add(builder, (struct list_entry){LIST_ENDLESS});
    ledger_load(&builder->entries->ledger, request->store, game, progress);
    if (request->with_own_levels) {
        add_levels(builder, own_single_levels(request->store, game, progress), LIST_OWN);
        add(builder, (struct list_entry){LIST_NEW});
    }
    add_backups(builder, request, progress);
}

/* Returns the path of an entry's level or the name of its backup, or NULL if it has neither. */
static const char *key_file(const struct list_entry *entry)
{
    return entry->kind == LIST_BACKUP ? entry->save.origin.backup : list_entry_file(entry);
}

struct entry_key list_entry_key(const struct list_entry *entry)
{
    struct entry_key key = {true, entry->kind, entry->id.index};
    if (key_file(entry))
        text_format(key.file.text, sizeof key.file.text, "%s", key_file(entry));
    return key;
}

static bool is_wanted(const struct entry_key *wanted, const struct list_entry *entry)
{
    if (wanted->file.text[0])
        return key_file(entry) && strcmp(key_file(entry), wanted->file.text) == 0;
    return wanted->is_set && entry->kind == wanted->kind && entry->id.index == wanted->index;
}

/*
 * Returns the index of the wanted entry, or else of the unfinished game, or else of the first level
 * not yet won. If all are won, returns the entry after the last level, wrapping round, but
 * prefers the daily level to a random one.
 */
static int first_choice(const struct list_entries *entries, const struct entries_request *request,
                        struct progress *progress)
{
    for (int i = 0; i < entries->count; i++) {
        if (is_wanted(&request->wanted, &entries->items[i]))
            return i;
    }
    if (entries->items[0].kind == LIST_SAVE)
        return 0;
    struct level_id id = first_level_not_won(request->store, request->library,
                                             level_id_in_pack(request->pack, 0), progress);
    int after = request->pack->count % entries->count;
    return id.pack ? id.index : after + (entries->items[after].kind == LIST_RANDOM);
}

bool entries_load(struct list_entries *entries, struct entries_request *request,
                  struct error *error, struct progress *progress)
{
    struct entries_builder builder = {entries};
    store_wait(request->store, progress);
    request->pack = pack_refresh(request->library, request->pack, progress);
    if (request->pack->game)
        add_game(&builder, request, progress);
    else
        add_levels(&builder, request->pack, LIST_LEVEL);
    if (builder.failed)
        return FAIL_MEMORY(error);
    if (entries->count == 0)
        return FAIL(error, NOWHERE, _("the pack no longer has any"));
    entries->first_choice = first_choice(entries, request, progress);
    for (int i = 0; i < entries->count && !progress_is_cancelled(progress); i++) {
        if (entries->items[i].stage == STAGE_UNREAD && list_entry_is_level(&entries->items[i]) &&
            abs(i - entries->first_choice) <= (is_large(&entries->items[i]) ? 0 : READ_AT_ONCE))
            read_entry(&entries->items[i], request->library);
    }
    return true;
}

static void release(struct list_entry *entry)
{
    struct notes marks = notes_marks(&entry->best.replay.notes);
    replay_free(&entry->save.replay);
    replay_free(&entry->best.replay);
    entry->best.replay.notes = marks;
    entry->stage = STAGE_RELEASED;
}

void entry_batch_pick(struct entry_batch *batch, struct list_entries *entries, int chosen)
{
    for (int i = 0; i < entries->count; i++) {
        struct list_entry *entry = &entries->items[i];
        if (i != chosen && entry->stage == STAGE_COMPLETE && entry->save.replay.level &&
            is_large(entry))
            release(entry);
    }
    for (int step = 0; step < 2 * entries->count && batch->count < BATCH_ENTRIES; step++) {
        int index = chosen + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (index < 0 || index >= entries->count)
            continue;
        const struct list_entry *entry = &entries->items[index];
        if (entry->stage == STAGE_COMPLETE || (entry->stage == STAGE_RELEASED && index != chosen))
            continue;
        if (entry->kind == LIST_BACKUP && abs(index - chosen) > NEAR_BACKUPS)
            continue;
        batch->indexes[batch->count] = index;
        batch->items[batch->count] = unread_entry(entry->kind, entry->id);
        batch->items[batch->count++].save.origin = entry->save.origin;
        if (is_large(entry))
            break;
    }
}

void entry_batch_load(struct entry_batch *batch, struct progress *progress)
{
    for (int i = 0; i < batch->count && !progress_is_cancelled(progress); i++)
        complete_entry(&batch->items[i], batch->library, batch->store, progress);
}

void entry_batch_apply(struct entry_batch *batch, struct list_entries *entries)
{
    for (int i = 0; i < batch->count; i++) {
        entry_free(&entries->items[batch->indexes[i]]);
        entries->items[batch->indexes[i]] = batch->items[i];
    }
    batch->count = 0;
}

void entry_batch_free(struct entry_batch *batch)
{
    for (int i = 0; i < batch->count; i++)
        entry_free(&batch->items[i]);
}
