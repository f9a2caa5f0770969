#include "screens/level_list/entries.h"

#include <stdlib.h>

#include "base/array.h"
#include "store/own_levels.h"

static void entry_free(struct list_entry *entry)
{
    replay_free(&entry->save.replay);
    replay_free(&entry->best.replay);
    buffer_free(&entry->path);
    buffer_free(&entry->trouble);
    buffer_free(&entry->excerpt);
}

void entries_free(struct entries *entries)
{
    for (int i = 0; i < entries->count; i++)
        entry_free(&entries->items[i]);
    free(entries->items);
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
    gathering->failed |= !items || entry.path.failed || entry.trouble.failed;
    if (!items) {
        entry_free(&entry);
        return;
    }
    entries->items = items;
    items[entries->count++] = entry;
}

static bool add_levels(struct gathering *gathering, const struct entries_source *source,
                       struct error *error, struct progress *progress)
{
    struct level_ref first = catalogue_level(source->catalogue, source->game, 0);
    for (struct level_ref ref = first; ref.pack; ref = level_ref_next(ref)) {
        struct list_entry entry = {LIST_LEVEL, .ref = ref};
        if (!catalogue_read(source->catalogue, ref, &entry.save.replay, error))
            return false;
        record_load_best(source->store, entry.save.replay.level, &entry.best, progress);
        gathering->failed |= !replay_score(&entry.save.replay, &entry.par, progress);
        add(gathering, entry);
    }
    if (!source->game->arcade_lives)
        return true;
    struct list_entry run = {LIST_ARCADE, .ref = first};
    if (!catalogue_read(source->catalogue, first, &run.save.replay, error))
        return false;
    add(gathering, run);
    return true;
}

static void add_own(struct own_level *own, void *context)
{
    struct list_entry entry = {LIST_OWN,
                               {own->replay},
                               NO_SCORE,
                               {.score = NO_SCORE},
                               .excerpt = own->excerpt,
                               .unsaved = own->unsaved};
    const struct error *error = &own->error;
    buffer_add_text(&entry.path, own->path.text);
    if (error->place.line)
        buffer_format(&entry.trouble, "%s:%d:%d: %s%s", path_name(&own->path), error->place.line,
                      error->place.column, error->message, text_stop(error->message));
    else if (error->message[0])
        buffer_format(&entry.trouble, "%s: %s.", path_name(&own->path), error->message);
    add(context, entry);
}

bool entries_gather(struct entries *entries, const struct entries_source *source,
                    struct error *error, struct progress *progress)
{
    struct gathering gathering = {entries};
    struct save saves[SHOWN_BACKUPS];
    if (save_load(source->store, source->game, saves, progress))
        add(&gathering, (struct list_entry){LIST_SAVE, saves[0]});
    if (!add_levels(&gathering, source, error, progress))
        return false;
    add(&gathering, (struct list_entry){LIST_DAILY});
    add(&gathering, (struct list_entry){LIST_ENDLESS});
    if (source->with_own_levels) {
        own_levels_each(source->store, source->game, add_own, &gathering, progress);
        add(&gathering, (struct list_entry){LIST_NEW});
    }
    int backups = save_load_backups(source->store, source->game, saves, progress);
    for (int i = 0; i < backups; i++)
        add(&gathering, (struct list_entry){LIST_BACKUP, saves[i]});
    return !gathering.failed || FAIL_MEMORY(error);
}

bool entries_copy_own_levels(struct entries *copy, const struct entries *entries)
{
    struct gathering gathering = {copy};
    for (int i = 0; i < entries->count; i++) {
        const struct list_entry *entry = &entries->items[i];
        struct level *level = entry->kind == LIST_OWN ? entry->save.replay.level : NULL;
        add(&gathering, (struct list_entry){entry->kind, {{level_share(level)}}});
    }
    return !gathering.failed;
}

void entries_load_bests(struct entries *copy, struct store *store, struct progress *progress)
{
    for (int i = 0; i < copy->count; i++) {
        struct list_entry *entry = &copy->items[i];
        if (entry->save.replay.level)
            record_load_best(store, entry->save.replay.level, &entry->best, progress);
    }
}

void entries_take_bests(struct entries *entries, struct entries *copy)
{
    for (int i = 0; i < copy->count; i++) {
        if (copy->items[i].best.replay.level) {
            entries->items[i].best = copy->items[i].best;
            copy->items[i].best = (struct record){0};
        }
    }
}
