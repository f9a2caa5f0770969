/*
 * The level library holds the games and every level that the program can offer. Commands and
 * screens reach levels only through this folder:
 *
 *   level_id.h    says which level is meant
 *   pack.h        a list of levels; pack_files.h reads one from a file or a folder
 *                 and published_packs.h makes one of the levels that a host's players have made
 *   find.h        turns a name that was typed into an id
 *   identify.h    turns a save, a record or any other plan into an id
 *   load.h        turns an id into a level that can be played; level_text.h gives only its text
 *
 * A new source of levels needs only to build a pack (pack_builder.h) and set its fields.
 *
 * Any thread may use a library.
 */
#ifndef LEVELS_LIBRARY_H
#define LEVELS_LIBRARY_H

#include <pthread.h>

#include "levels/level_id.h"
#include "system/paths.h"

struct level_library;

/*
 * Returns the level on which players of the host in `folder` have places for the daily level `id`,
 * or NULL if they have none. The caller frees it.
 */
typedef struct level *played_day_finder(const struct level_library *library,
                                        const struct path *folder, struct level_id id,
                                        struct progress *progress);

/* The part of a library that grows while the program runs. */
struct library_contents {
    pthread_mutex_t mutex;      /* guards all but the last two members */
    struct pack_builder *first; /* the packs that were read from files, the oldest first */
    struct pack_list hosted;    /* those of them that a host offers now */
    struct buffer last_texts; /* the joined levels of the file that levels/level_text.h remembers */
    uint64_t last_file_hash;  /* the buffer_hash of that file */
    struct path host_folder;  /* "" if there is no host; set before any thread starts */
    played_day_finder *find_played_day; /* set with `host_folder` */
};

/* The games, with their built-in packs and all those that have been read since. */
struct level_library {
    const struct game *const *games; /* ends with NULL */
    /* One for each game, then those of library_extra_packs, and then a zeroed entry. */
    const struct pack *shipped_packs;
    struct library_contents *contents;
};

/* Returns the pack that is shipped for a game. */
const struct pack *library_pack_of_game(const struct level_library *library,
                                        const struct game *game);

/*
 * Returns the built-in packs that are not a game's own, followed by a zeroed entry. They are
 * unlisted, since their levels are lessons or are in a game's pack as well.
 */
const struct pack *library_extra_packs(const struct level_library *library);

/*
 * Returns the next of the listed packs that have ids, the shipped ones first. Start with NULL for
 * `pack`. Returns NULL after the last.
 */
const struct pack *library_next_pack(const struct level_library *library, const struct pack *pack);

/*
 * Returns the next level in the packs that have ids. Start with NO_LEVEL for `id`. Returns NO_LEVEL
 * after the last.
 */
struct level_id library_next_level(const struct level_library *library, struct level_id id);

/*
 * Adds a finished pack, and takes over all that the builder holds. If the same files were read
 * before, returns the pack from then, so that reading them again costs no memory. Returns NULL if
 * the builder has failed or memory runs out.
 */
const struct pack *library_add_pack(const struct level_library *library,
                                    struct pack_builder *builder);

/*
 * Has library_next_pack give `packs` after the shipped ones, in place of those that it gave before.
 * They are in the natural order of their names, and it takes the list over. The earlier packs stay
 * good for whoever has them.
 */
void library_set_hosted_packs(const struct level_library *library, struct pack_list packs);

#endif
