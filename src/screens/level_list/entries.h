/* What the level list offers for a game. Gathering it reads files, and belongs in a task. */
#ifndef SCREENS_LEVEL_LIST_ENTRIES_H
#define SCREENS_LEVEL_LIST_ENTRIES_H

#include "store/ledger.h"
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

/* A pack may be large and its plays long, so an entry for one of its levels is filled in by stages.
 */
enum list_stage { STAGE_SCORED, STAGE_READ, STAGE_BARE };

struct list_entry {
    enum list_kind kind;
    struct save save; /* a level's demo is its replay */
    /* The rest is for LIST_LEVEL and LIST_OWN. */
    struct level_id id;
    enum list_stage stage;
    struct buffer trouble; /* what is wrong with the file, if anything */
    struct buffer excerpt; /* and where */
    bool unsaved;
    double par;
    struct record best;
};

static inline bool list_entry_is_level(const struct list_entry *entry)
{
    return entry->kind == LIST_LEVEL || entry->kind == LIST_OWN;
}

/* The file that holds just this level, or NULL. */
static inline const char *list_entry_file(const struct list_entry *entry)
{
    const struct pack_level *level = list_entry_is_level(entry) ? level_id_entry(entry->id) : NULL;
    return level && !level->shares_file ? level->file : NULL;
}

static inline bool list_entry_is_playable(const struct list_entry *entry)
{
    return entry->kind != LIST_NEW &&
           !(list_entry_is_level(entry) && level_id_entry(entry->id)->is_bad);
}

static inline bool list_entry_has_play(const struct list_entry *entry)
{
    return entry->kind != LIST_ARCADE && entry->save.replay.play.length > 0;
}

static inline bool list_entry_is_unfinished(const struct list_entry *entry)
{
    return entry->kind == LIST_SAVE || entry->kind == LIST_BACKUP;
}

/* Names an entry, so that it can be chosen again after the list has been gathered anew. */
struct place_in_list {
    bool known;
    enum list_kind kind;
    int index;
    struct path file; /* counts instead of those two, unless it is empty */
};

struct place_in_list list_entry_place(const struct list_entry *entry);

/* Zeroed, there are none. */
struct entries {
    struct list_entry *items;
    size_t capacity;
    int count;
    int first_choice;
    struct ledger ledger;
};

struct entries_source {
    const struct level_library *library;
    struct store *store;
    const struct pack
        *pack; /* if it stands for a game, all else that the game offers is listed too */
    bool with_own_levels;
    struct place_in_list wanted;
};

/* It may find that the source's pack has changed. Call entries_free in any case. */
bool entries_gather(struct entries *entries, struct entries_source *source, struct error *error,
                    struct progress *progress);
void entries_free(struct entries *entries);

enum { BATCH_ENTRIES = 24 };

/* Copies of some entries, to be filled in by a task. */
struct batch {
    const struct level_library *library;
    struct store *store;
    int count;
    int places[BATCH_ENTRIES];
    struct list_entry items[BATCH_ENTRIES];
};

/* The three steps of that: the first picks those nearest to `chosen`, and it and the last are
 * quick. */
void batch_pick(struct batch *batch, const struct entries *entries, int chosen);
void batch_fill(struct batch *batch, struct progress *progress);
void batch_hand_over(struct batch *batch, struct entries *entries);
void batch_free(struct batch *batch);

#endif
