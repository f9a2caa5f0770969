/*
 * The entries of the level list: the levels of one pack (a set of levels) and, if that is the pack
 * shipped with one of the games, the other ways to play that game. An unfinished game is a saved
 * attempt at a level, and a level's demo is the winning list of inputs stored in it.
 *
 * Loading them reads files, so it belongs in a task. The levels shipped with a game are loaded
 * completely. Other packs may be large and their plays (lists of inputs) long, so entries_load
 * reads only the levels near the chosen one. The screen then completes the entries a batch at a
 * time, nearest first. It does the same for all but the newest backups.
 * A loaded level holds all its text, so a very large one stays loaded only while it is chosen.
 */
#ifndef SCREENS_LEVEL_LIST_ENTRIES_H
#define SCREENS_LEVEL_LIST_ENTRIES_H

#include "core/lesson.h"
#include "store/ledger.h"
#include "store/records.h"
#include "store/saves.h"

/* What an entry stands for. The list shows the kinds in this order. */
enum list_kind {
    LIST_SAVE,    /* the player's unfinished game */
    LIST_LEVEL,   /* a level of the pack */
    LIST_ARCADE,  /* an arcade run: every level in order, on one set of lives */
    LIST_RANDOM,  /* a new generated level, at a difficulty that the player chooses */
    LIST_DAILY,   /* today's generated level */
    LIST_ENDLESS, /* one generated level after another */
    LIST_OWN,     /* a level that the player has made */
    LIST_NEW,     /* the command to make a level */
    LIST_BACKUP,  /* an older unfinished game, which another one displaced */
};

/* How much of an entry has been loaded. */
enum list_stage {
    STAGE_COMPLETE, /* everything; this is zero, so an entry with nothing to load is complete */
    STAGE_READ,     /* the level, but neither its par (reference score) nor the player's record */
    STAGE_RELEASED, /* the par, the score and its marks, but no longer the level or any play */
    STAGE_UNREAD,   /* only the level's id, or the backup's name in `save.origin` */
};

/* One row of the level list. It owns its replays and buffers. */
struct list_entry {
    enum list_kind kind;
    struct saved_game save; /* the unfinished game; or, in `save.replay`, a level and its demo */

    /*
     * The remaining members are for levels, but LIST_ARCADE has its first level's `id`, and
     * LIST_BACKUP has `stage` and `id.game`.
     */
    struct level_id id;
    enum list_stage stage;
    struct buffer problem; /* what is wrong with the level's file; empty if nothing is */
    struct buffer excerpt; /* the text of the file at that problem */
    bool unsaved;          /* the editor has unsaved work on the file */
    double par;            /* the score that earns gold, or NO_SCORE */
    enum medal medal;      /* what the player's record earns */
    struct record best;    /* the player's record; its score is NO_SCORE if there is none */
};

/* Returns true if the entry is a level of the pack or one of the player's own. */
static inline bool list_entry_is_level(const struct list_entry *entry)
{
    return entry->kind == LIST_LEVEL || entry->kind == LIST_OWN;
}

/* Returns true if the entry's level has been read and is a lesson, which keeps no record. */
static inline bool list_entry_is_lesson(const struct list_entry *entry)
{
    const struct level *level = entry->save.replay.level;
    return list_entry_is_level(entry) && level && level_is_lesson(level);
}

/*
 * Returns the path of the entry's level, if the player may edit it there. Returns NULL if the level
 * has no file to itself, or belongs to a host.
 */
static inline const char *list_entry_file(const struct list_entry *entry)
{
    const struct pack_level *level = list_entry_is_level(entry) ? level_id_entry(entry->id) : NULL;
    return level && !level->shares_file && !entry->id.pack->has_ids ? level->file : NULL;
}

/*
 * Returns true if the entry can be played. Returns false for LIST_NEW, and for a level or a backup
 * whose file is known to be invalid.
 */
static inline bool list_entry_is_playable(const struct list_entry *entry)
{
    if (entry->kind == LIST_BACKUP)
        return entry->stage == STAGE_UNREAD || entry->save.replay.level;
    return entry->kind != LIST_NEW &&
           !(list_entry_is_level(entry) && level_id_entry(entry->id)->is_bad);
}

/*
 * Returns true if the entry has something to watch: a level's demo, or an unfinished game's inputs.
 */
static inline bool list_entry_has_play(const struct list_entry *entry)
{
    return entry->kind != LIST_ARCADE && entry->save.replay.play.length > 0;
}

/* Returns true if the entry is a saved game or a backup of one. */
static inline bool list_entry_is_unfinished(const struct list_entry *entry)
{
    return entry->kind == LIST_SAVE || entry->kind == LIST_BACKUP;
}

/* Identifies an entry, so that it can be chosen again after the list has been reloaded. */
struct entry_key {
    bool is_set; /* if false, and `file` is empty, the key matches no entry */
    enum list_kind kind;
    int index; /* the `index` of the entry's level id */
    /* The level's file or the backup's name. Unless it is empty, only this member is matched. */
    struct path file;
};

/* Returns the key that identifies an entry. */
struct entry_key list_entry_key(const struct list_entry *entry);

/* All the entries of the list, in a growing array. A zeroed struct has none. */
struct list_entries {
    struct list_entry *items;
    size_t capacity;
    int count;
    int first_choice; /* the index of the entry to choose when the list appears */
    /*
     * The player's daily results, and best arcade and endless runs; zeroed unless the pack is a
     * game's own.
     */
    struct ledger ledger;
};

/* What entries_load is to list. */
struct entries_request {
    const struct level_library *library;
    struct store *store;
    const struct pack *pack; /* for a game's own pack, the other kinds of entry are listed too */
    bool with_own_levels;    /* for a game's own pack, include LIST_OWN and LIST_NEW */
    struct entry_key wanted; /* the entry to choose at first, if it is there */
};

/*
 * Fills `entries`, which must be zeroed. The pack's files are read again, so `request->pack` may be
 * replaced by a newer version. Returns false if memory runs out or there are no entries; `error`
 * says which. If the task is cancelled, it may return true with fewer entries read. Call
 * entries_free in either case.
 */
bool entries_load(struct list_entries *entries, struct entries_request *request,
                  struct error *error, struct progress *progress);

/* Frees the entries, and zeroes the struct. */
void entries_free(struct list_entries *entries);

/* The most entries that one task completes. */
enum { BATCH_ENTRIES = 24 };

/* Copies of some incomplete entries, which a task can load while the screen draws the originals. */
struct entry_batch {
    const struct level_library *library;
    struct store *store;
    int count;
    int indexes[BATCH_ENTRIES]; /* where each of `items` belongs in the list */
    struct list_entry items[BATCH_ENTRIES];
};

/*
 * Fills an empty batch with the incomplete entries nearest to the index `chosen`, and releases the
 * very large levels other than that one. Reads no file.
 */
void entry_batch_pick(struct entry_batch *batch, struct list_entries *entries, int chosen);

/*
 * Loads the level, the par and the record of each entry in the batch. Call it in a task. If that
 * task is cancelled, the remaining entries stay unread.
 */
void entry_batch_load(struct entry_batch *batch, struct progress *progress);

/*
 * Moves the batch's entries into `entries` in place of the originals, and leaves the batch empty.
 */
void entry_batch_apply(struct entry_batch *batch, struct list_entries *entries);

/* Frees the entries that the batch still holds. */
void entry_batch_free(struct entry_batch *batch);

#endif
