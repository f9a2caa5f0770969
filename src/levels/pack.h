/*
 * A pack is a list of levels in their order of play.
 *
 * Every pack has this one shape, whether it is built into the program, read from a player's folder
 * or offered by a host. What can be done with a pack is told by its fields, so nothing needs to ask
 * where it came from. Packs are never changed or freed, and any thread may read them.
 */
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include <stdatomic.h>

#include "core/game.h"
#include "levels/split.h"

/* One level of a pack, as text that has yet to be checked. levels/load.h makes it playable. */
struct pack_level {
    /* What a command calls it: an id such as "shade/03", or a path such as "maps.js#2". */
    const char *name;
    /* The level's `name:` setting, or else the name of its file; "" if it came through a pipe. */
    const char *title;
    const char *author;      /* who made it, if its text does not say; or NULL */
    const char *heading;     /* shown above this level in a list, where a group begins; or NULL */
    const struct game *game; /* NULL if the text names no known game */
    /* Its text and a NUL; or NULL if that is not kept in memory. levels/level_text.h reads both. */
    const char *text;
    size_t size;        /* of its text, in bytes */
    size_t offset;      /* of its text, among the joined texts of its file's levels */
    uint64_t file_hash; /* the buffer_hash of its file when the pack was read */

    const char *file;          /* the absolute path that it was read from; NULL if it is built in */
    const char *shown_file;    /* the same file as the player would type it, for messages */
    struct text_origin origin; /* where its text stands in the file */
    bool shares_file;       /* the file holds more than this level, so the editor cannot save it */
    bool is_unsaved;        /* there is only the editor's unsaved work, and no file yet */
    const char *unreadable; /* why the file could not be read; or NULL */

    /* levels/load.c stores these results when they are first needed. They start as 0. */
    _Atomic uint64_t fingerprint;
    _Atomic double par; /* the score of the winning inputs that the text includes */
    atomic_bool is_bad; /* loading it has failed, through a fault of its text or its file */
};

/* A list of levels, and what can be done with it. */
struct pack {
    const char *name; /* what a command calls it: an id such as "shade", or a path */
    struct pack_level *levels;
    int count;

    const char *title;   /* NULL to use the title of `game` */
    const char *author;  /* "" if none is named */
    const char *summary; /* a built-in pack's line in the menu, untranslated; or NULL */
    const char *theme;   /* for those of its levels that name none; or NULL */
    const char *warning; /* what is wrong with its pack.txt, for the player to see; or NULL */
    /* A line for each file in its folder that gave no level, with the reason; or NULL. */
    const char *left_out;

    /*
     * The game for which this pack stands in the menu, or NULL. The list of such a pack also offers
     * the game's saves, its daily level and its endless play.
     */
    const struct game *game;
    /* The absolute path from which it can be read again when it may have changed; or NULL. */
    const char *path;
    /*
     * The names of the pack and its levels are ids: they mean the same in any folder and to every
     * player, so they are listed, stored in saves, and counted in a host's standings.
     */
    bool has_ids;
    /*
     * Although it has ids, library_next_pack passes over it, so it is in no list of all levels and
     * in no standings. It is found by its name: see library_extra_packs and
     * levels/published_packs.h.
     */
    bool is_unlisted;
    /* Its levels belong together, so it has a place in the menu, and totals at its end. */
    bool is_series;
    /* Its levels are not there to be won, so the menu does not count the wins. */
    bool is_unscored;
};

/* Returns the pack's title in the player's language. */
const char *pack_title(const struct pack *pack);

/* Returns true if two packs were read from the same place, even if the files changed in between. */
bool pack_is_same(const struct pack *a, const struct pack *b);

/* A growing list of distinct packs. A zeroed list is empty. Its owner calls free() on `packs`. */
struct pack_list {
    const struct pack **packs;
    size_t capacity;
    int count;
};

/* Appends a pack, unless it is NULL, empty or listed already. Returns false if memory runs out. */
bool pack_list_add(struct pack_list *list, const struct pack *pack);

#endif
