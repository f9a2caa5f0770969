/*
 * Finds the levels in a file. That is usually one, the whole file; but it may be the maps of a
 * program, or the fenced blocks of a Markdown text.
 */
#ifndef LEVELS_SPLIT_H
#define LEVELS_SPLIT_H

#include "core/game.h"

struct piece {
    const char *text;
    size_t size;
    int line_shift; /* as in a pack's level */
    bool is_part;
    bool is_likely;          /* to have been meant as a level, good or bad */
    const struct game *game; /* NULL if that cannot be told */
    struct span name;
};

typedef void piece_visitor(const struct piece *piece, void *context);

/* Visits at least one piece, unless memory runs out; then it returns false. */
bool split_levels(const struct game *const *games, const char *bytes, size_t size,
                  piece_visitor *visit, void *context);

#endif
