/*
 * Makes packs of the approved levels that a host's players have published. They are ordinary packs
 * with ids, except that they are unlisted: there may be thousands of such levels, so each pack is
 * made from the index (levels/published_index.h) only when it is wanted. Their names are:
 *
 *   published          all of them, the oldest first
 *   published/lava     those of one game
 *   published/12-36    those whose numbers are in a range
 *   published/newest   the latest, the newest first
 *   published/17       one level, which is then the whole of its pack
 */
#ifndef LEVELS_PUBLISHED_PACKS_H
#define LEVELS_PUBLISHED_PACKS_H

#include "levels/published_index.h"

/* The most levels in a pack that starts with the newest. */
enum { NEWEST_PUBLISHED = 100 };

/* Returns whether an approved level belongs in a pack. */
typedef bool published_test(const struct published_level *level, const void *context);

/* Describes a pack of published levels. */
struct published_selection {
    const char *name, *title; /* of the pack; the title is translated */
    published_test *test;     /* NULL takes every approved level */
    const void *context;      /* passed to `test` */
    bool is_newest_first;     /* it then ends after NEWEST_PUBLISHED levels */
};

/* Makes a pack, which may be empty, from the library's host. Returns NULL if memory runs out. */
const struct pack *published_pack(const struct level_library *library,
                                  const struct published_index *index,
                                  struct published_selection selection);

/* Makes the pack "published/newest", as published_pack does. */
const struct pack *published_newest(const struct level_library *library,
                                    const struct published_index *index);

/*
 * Returns the id of a level of the index, in a pack of its own. Returns NO_LEVEL if `level` is NULL
 * or is not approved, or if memory runs out.
 */
struct level_id published_level_id(const struct level_library *library,
                                   const struct published_level *level);

/*
 * Returns what follows "published/" in `name`, or "" if `name` is "published". Returns NULL for any
 * other name, which cannot stand for published levels.
 */
const char *published_part(const char *name);

/*
 * Looks up one of the names above. Returns NO_LEVEL for any other name, if no approved level
 * matches, or on failure. It opens no file but the index.
 */
struct level_id published_find(const struct level_library *library, const char *name);

/*
 * Returns a pack of published levels without those that have since been hidden or withdrawn. That
 * may be empty. On failure it returns `pack`.
 */
const struct pack *published_refresh(const struct level_library *library, const struct pack *pack);

#endif
