#include "term/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "canvas/resolve.h"

enum { NEAR_ROWS = 2 };

/* About what it takes to reach a stretch of cells, and to send one of them. */
enum { STRETCH_BYTES = 10, CELL_BYTES = 2 };

/* Each batch costs a refresh, which so few cells would not repay. */
enum { FEWEST_SORTED = 12 };

static bool differ(const struct cell *a, const struct cell *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) != 0;
}

/* Returns about how many bytes the row will take. */
static size_t add_row(struct changes *changes, const struct canvas *shown,
                      const struct canvas *canvas, int row)
{
    const struct cell *cells = canvas_cell(canvas, 0, row);
    const struct cell *old = canvas_cell(shown, 0, row);
    struct change last = {-2};
    size_t bytes = 0;
    if (!differ(cells, old, canvas->columns))
        return 0;
    for (int column = 0; column < canvas->columns; column++) {
        if (!differ(&cells[column], &old[column], 1))
            continue;
        struct resolved_cell resolved = cell_resolve(&cells[column], canvas->look);
        /* A full block shows no background, so it goes with its neighbour. */
        bool follows = resolved.glyph == SOLID && last.column >= 0;
        struct change change = {column, row, follows ? last.batch : resolved.back};
        bool goes_on = column == last.column + 1 && change.batch == last.batch;
        bytes += goes_on ? CELL_BYTES : CELL_BYTES + STRETCH_BYTES;
        changes->cells[changes->count++] = last = change;
    }
    return bytes;
}

/* The figures, and the rows around the player. */
static bool is_urgent(const struct canvas *canvas, int row)
{
    return row == 0 || abs(row - canvas->notes->player_row) <= NEAR_ROWS;
}

/* One other row that has changed always goes too, so that none waits for ever. */
static void add_within(struct changes *changes, const struct canvas *shown,
                       const struct canvas *canvas, size_t ration)
{
    size_t bytes = 0;
    for (int row = 0; row < canvas->rows; row++)
        bytes += is_urgent(canvas, row) ? add_row(changes, shown, canvas, row) : 0;
    ration = ration > bytes ? ration : bytes + 1;
    for (int i = 0; i < canvas->rows && bytes < ration; i++) {
        changes->next_row = (changes->next_row + 1) % canvas->rows;
        if (!is_urgent(canvas, changes->next_row))
            bytes += add_row(changes, shown, canvas, changes->next_row);
    }
}

/* As when the view has scrolled. Shown in part, it would be two pictures at once. */
static bool is_upheaval(const struct canvas *shown, const struct canvas *canvas)
{
    int count = canvas->columns * canvas->rows;
    int changed = 0;
    for (int i = 0; i < count; i++)
        changed += differ(&canvas->cells[i], &shown->cells[i], 1);
    return canvas->notes->view_start != shown->notes->view_start || changed > count / 2;
}

static int compare_changes(const void *first, const void *second)
{
    const struct change *a = first;
    const struct change *b = second;
    if (a->batch != b->batch)
        return a->batch - b->batch;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

bool changes_find(struct changes *changes, const struct canvas *shown, const struct canvas *canvas,
                  size_t ration)
{
    struct change *cells =
        array_reserve(changes->cells, &changes->capacity,
                      (size_t)canvas->columns * (size_t)canvas->rows + 1, sizeof *cells);
    if (!cells)
        return false;
    changes->cells = cells;
    changes->count = 0;
    if (ration > 0 && !is_upheaval(shown, canvas)) {
        add_within(changes, shown, canvas, ration);
    } else {
        for (int row = 0; row < canvas->rows; row++)
            add_row(changes, shown, canvas, row);
    }
    for (size_t i = 0; changes->count < FEWEST_SORTED && i < changes->count; i++)
        cells[i].batch = 0;
    qsort(cells, changes->count, sizeof *cells, compare_changes);
    return true;
}

void changes_free(struct changes *changes)
{
    free(changes->cells);
    *changes = (struct changes){0};
}
