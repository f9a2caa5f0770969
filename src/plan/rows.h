/* Finds the rows of a map among comments, blank lines, indentation and pasted JavaScript. */
#ifndef PLAN_ROWS_H
#define PLAN_ROWS_H

#include "plan/map.h"

/* Stands for what a program works out. */
#define SCRIPT_CODE "${"

struct rows {
    const struct plan *plan; /* that they stand in */
    struct span *spans;      /* the caller frees this, even after a failure */
    size_t count;
    size_t capacity;
    int spacing; /* so many spaces after each cell are no cells themselves */
};

bool rows_read(struct rows *rows, const struct plan *plan, const struct map_syntax *syntax,
               struct error *error);

#endif
