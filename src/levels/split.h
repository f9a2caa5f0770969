/*
 * Finds the levels in a file. Usually the whole file is one level, but it may also be a program
 * that has maps in its strings, a Markdown text with levels in its fenced blocks, or several level
 * files joined. In a file of several parts, only the game and the name of each are read here, which
 * keeps listing it quick.
 */
#ifndef LEVELS_SPLIT_H
#define LEVELS_SPLIT_H

#include "core/game.h"

/* Where a level's text stands in its file. It is zeroed for a text that is the whole file. */
struct text_origin {
    int line_shift; /* add this to a line number in the text to get the line number in the file */
    struct text_place start; /* where the part that was copied from the file starts in the file */
};

/* Converts a place in a level's text to the place in its file. NOWHERE stays as it is. */
struct text_place origin_place(struct text_origin origin, struct text_place place);

/* The text of one level that was found in a file. It may yet prove to be invalid. */
struct found_level {
    const char *text; /* it may begin with settings that are not in the file */
    size_t size;      /* of `text`, in bytes */
    struct text_origin origin;
    bool is_part;            /* it was cut out of a larger file, perhaps as its only level */
    bool looks_like_level;   /* false only for a whole file that shows no sign of a level */
    const struct game *game; /* NULL if the text does not show which game it is for */
    struct span name;        /* "Level N" for one of several bare maps; otherwise it may be empty */
};

/* Receives one level from split_levels. Its text and its name are valid only during the call. */
typedef void found_level_visitor(const struct found_level *level, void *context);

/*
 * Calls `visit` for each level in the file whose contents are `bytes`. If it finds none, it calls
 * `visit` once with the whole file. `games` ends with NULL. Returns false if memory runs out.
 */
bool split_levels(const struct game *const *games, const char *bytes, size_t size,
                  found_level_visitor *visit, void *context);

#endif
