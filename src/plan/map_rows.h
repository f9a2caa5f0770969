/*
 * Finds the rows of the map in a plan (the text of a level file), among comments, blank lines,
 * indentation and the punctuation of pasted JavaScript.
 */
#ifndef PLAN_MAP_ROWS_H
#define PLAN_MAP_ROWS_H

#include "plan/map.h"

/* Starts a computed part of a JavaScript template string. A map that has one cannot be read. */
#define SCRIPT_INTERPOLATION "${"

/* The text of each row of a map. */
struct map_rows {
    const struct plan *plan; /* the plan that the spans point into */
    struct span *spans;      /* one for each row, from the top */
    size_t count;
    size_t capacity;
    bool is_quoted; /* the rows were pasted from a program, with their quotes or backticks */
    int spacing;    /* how many spaces after each cell only separate it from the next */
};

/*
 * Finds the rows of the plan's map. Returns false and sets `error` on failure. The caller frees
 * `rows->spans`, even after a failure.
 */
bool map_rows_read(struct map_rows *rows, const struct plan *plan, const struct map_syntax *syntax,
                   struct error *error);

#endif
