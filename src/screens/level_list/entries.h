/* What the level list offers for a game. Gathering it reads files, and belongs in a task. */
#ifndef SCREENS_LEVEL_LIST_ENTRIES_H
#define SCREENS_LEVEL_LIST_ENTRIES_H

#include "store/records.h"
#include "store/saves.h"

enum list_kind {
    LIST_SAVE,
    LIST_LEVEL,
    LIST_ARCADE,
    LIST_DAILY,
    LIST_ENDLESS,
    LIST_OWN,
    LIST_NEW,
    LIST_BACKUP,
};

struct list_entry {
    enum list_kind kind;
    struct save save; /* a level's demo is its replay */
    /* For LIST_LEVEL, and the first two also for LIST_OWN. */
    double par;
    struct record best;
    struct level_ref ref;

    /* For LIST_OWN. */
    struct buffer path;
    struct buffer trouble; /* what is wrong with the file, if anything */
    struct buffer excerpt; /* and where */
    bool unsaved;
};

static inline bool list_entry_has_play(const struct list_entry *entry)
{
    return entry->kind != LIST_ARCADE && entry->save.replay.play.length > 0;
}

static inline bool list_entry_is_unfinished(const struct list_entry *entry)
{
    return entry->kind == LIST_SAVE || entry->kind == LIST_BACKUP;
}

/* Zeroed, there are none. */
struct entries {
    struct list_entry *items;
    size_t capacity;
    int count;
};

struct entries_source {
    const struct catalogue *catalogue;
    struct store *store;
    const struct game *game;
    bool with_own_levels;
};

/* Leaves out the bests on the player's own levels, which can take long to check. Call entries_free
 * in any case. */
bool entries_gather(struct entries *entries, const struct entries_source *source,
                    struct error *error, struct progress *progress);

/* The three steps that add those bests: the first and last are quick. */
bool entries_copy_own_levels(struct entries *copy, const struct entries *entries);
void entries_load_bests(struct entries *copy, struct store *store, struct progress *progress);
void entries_take_bests(struct entries *entries, struct entries *copy);

void entries_free(struct entries *entries);

#endif
