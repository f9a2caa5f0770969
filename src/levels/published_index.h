/*
 * The list of the levels that a host's players have handed in. It is the file published/index,
 * which has a line for each, so that no list of them needs to open their own files.
 *
 * Level N is published/N.plan while it is approved, and published/N.held while it waits or is
 * hidden. A pack that was read before a level was hidden therefore cannot load it any more. The
 * text of a level never changes, and its number is never given to another.
 *
 * A change of state takes effect when the index is replaced. The file gets its new name before that
 * and loses the old one afterwards, so it is always where the index says.
 *
 * Readers need no lock. A writer holds that of the folder from reading the index to replacing it.
 */
#ifndef LEVELS_PUBLISHED_INDEX_H
#define LEVELS_PUBLISHED_INDEX_H

#include <time.h>

#include "levels/library.h"

/* The name of the pack of all approved levels. Their ids are this, a slash and their number. */
#define PUBLISHED_PACK "published"

/* Where a level stands. Only an approved one is offered to other players. */
enum published_state {
    PUBLISHED_WAITING,   /* for the administrator */
    PUBLISHED_APPROVED,  /* by the administrator, or without them if the host allows that */
    PUBLISHED_HIDDEN,    /* by the administrator, who can approve it again */
    PUBLISHED_WITHDRAWN, /* by its author, for good; its file is gone */
    PUBLISHED_STATES,
};

/* One line of the index. Its strings are printable, and are borrowed. */
struct published_level {
    int number; /* from 1, in the order of handing in */
    enum published_state state;
    const struct game *game;
    uint64_t fingerprint;  /* its level_fingerprint */
    uint64_t file_hash;    /* the buffer_hash of its file */
    size_t size;           /* of its file, in bytes */
    time_t time;           /* when it was handed in */
    time_t state_time;     /* when it came into its present state */
    const char *author_id; /* the id of the player who handed it in */
    const char *author;    /* that player's present name */
    const char *title;
};

/* An index that has been read. A zeroed one is empty. */
struct published_index {
    struct buffer text;             /* the contents of the file, which `levels` point into */
    struct published_level *levels; /* in the order of their numbers */
    int count;
    size_t capacity;
    int damaged_line; /* the first line of the file that was left out as damaged, or 0 */
};

/* The id of a published level, returned by value. */
struct published_id {
    char text[sizeof PUBLISHED_PACK + 16];
};

/* The levels whose numbers are from `first` to `last`. */
struct published_range {
    int first, last;
};

/*
 * Fills an empty index from the host in `folder`. A missing file, or an empty `folder`, gives no
 * levels. Returns false, with errno set, on failure. Call published_index_free in any case.
 */
bool published_index_read(struct published_index *index, const struct game *const *games,
                          const struct path *folder);

/* Returns when the index of the host in `folder` last changed, or zero if it has none. */
struct timespec published_index_time(const struct path *folder);

/* Frees what the index holds, and leaves it empty. It preserves errno. */
void published_index_free(struct published_index *index);

/* Appends a copy of `level`. Returns false, with errno set, if memory runs out. */
bool published_index_add(struct published_index *index, const struct published_level *level);

/* Returns the level with this number, or NULL. */
struct published_level *published_index_find(const struct published_index *index, int number);

/*
 * Takes the writers' lock, and reads the index. Returns a lock for folder_unlock. Returns -1, with
 * `error` set, on failure or if the index is damaged, since writing it would then lose a line. Call
 * published_index_free in any case.
 */
int published_index_lock(struct published_index *index, const struct game *const *games,
                         const struct path *folder, struct error *error, struct progress *progress);

/* Replaces the file, under the lock of published_index_lock. It fails as file_replace does. */
bool published_index_write(const struct published_index *index, const struct path *folder);

/* Returns the path that level `number` of the host in `folder` has while it is in `state`. */
struct path published_path(const struct path *folder, int number, enum published_state state);

/* Removes the file of level `number`, whatever its state. It fails as file_remove does. */
bool published_remove_files(const struct path *folder, int number);

/*
 * Gives a level another state, and links its file to the name that goes with that. Call
 * published_index_write afterwards, and then published_remove_old_file. It can be repeated after a
 * crash. Returns false, with errno set, on failure.
 */
bool published_set_state(struct published_level *level, const struct path *folder,
                         enum published_state state);

/*
 * Removes any name of a level's file that does not go with its state, once the index has that
 * state. Returns false, with errno set, on failure.
 */
bool published_remove_old_file(const struct published_level *level, const struct path *folder);

/*
 * Passes the levels of the player `old_id` to the player `id`, who is called `name` and may be the
 * same. An empty `name` hides them instead. Returns false, with errno set, on failure.
 */
bool published_change_author(const struct game *const *games, const struct path *folder,
                             const char *old_id, const char *id, const char *name);

/* Returns the id of the level with this number, such as "published/17". */
struct published_id published_id(int number);

/*
 * Reads "17" or "12-36", either of which may follow "published/". Returns false for anything else.
 */
bool published_range_read(const char *text, struct published_range *range);

#endif
