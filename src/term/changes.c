#include "term/changes.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "canvas/resolve.h"

/* So many rows above and below the player are sent in every frame. */
enum { NEAR_ROWS = 2 };

/* The estimated bytes that it takes to start a run of adjacent cells, and to send one cell. */
enum { RUN_BYTES = 10, CELL_BYTES = 2 };

/* Fewer changes than this go as one batch, since each batch costs a refresh of ncurses. */
enum { FEWEST_SORTED = 12 };

static bool differ(const struct cell *a, const struct cell *b, int count)
{
    return memcmp(a, b, (size_t)count * sizeof *a) != 0;
}

/* Adds the changed cells of one row. Returns about how many bytes they will take. */
static size_t add_row(struct changes *changes, const struct canvas *shown,
                      const struct canvas *canvas, int row)
{
    const struct cell *cells = canvas_cell(canvas, 0, row);
    const struct cell *old = canvas_cell(shown, 0, row);
    struct cell_change last = {-2};
    size_t bytes = 0;
    if (!differ(cells, old, canvas->columns))
        return 0;
    for (int column = 0; column < canvas->columns; column++) {
        if (!differ(&cells[column], &old[column], 1))
            continue;
        struct resolved_cell resolved = cell_resolve(&cells[column], canvas->look);
        /* A full block shows no background, so it joins the batch of the change before it. */
        bool follows = resolved.glyph == FULL_BLOCK && last.column >= 0;
        struct cell_change change = {column, row, follows ? last.batch : resolved.back};
        bool continues_run = column == last.column + 1 && change.batch == last.batch;
        bytes += continues_run ? CELL_BYTES : CELL_BYTES + RUN_BYTES;
        changes->cells[changes->count++] = last = change;
    }
    return bytes;
}

/* Returns true for the top row, which holds the game's figures, and for rows near the player. */
static bool is_urgent(const struct canvas *canvas, int row)
{
    return row == 0 || abs(row - canvas->frame_info->player_row) <= NEAR_ROWS;
}

/*
 * Adds the urgent rows, then the others in turn until the limit is reached. At least one other
 * changed row is added, so that no row waits for ever.
 */
static void add_rows_within_limit(struct changes *changes, const struct canvas *shown,
                                  const struct canvas *canvas, size_t byte_limit)
{
    size_t bytes = 0;
    for (int row = 0; row < canvas->rows; row++)
        bytes += is_urgent(canvas, row) ? add_row(changes, shown, canvas, row) : 0;
    byte_limit = byte_limit > bytes ? byte_limit : bytes + 1;
    for (int i = 0; i < canvas->rows && bytes < byte_limit; i++) {
        changes->last_row = (changes->last_row + 1) % canvas->rows;
        if (!is_urgent(canvas, changes->last_row))
            bytes += add_row(changes, shown, canvas, changes->last_row);
    }
}

/* Returns true if the view has scrolled, or more than half of the cells have changed. */
static bool must_send_whole(const struct canvas *shown, const struct canvas *canvas)
{
    int count = canvas->columns * canvas->rows;
    int changed = 0;
    for (int i = 0; i < count; i++)
        changed += differ(&canvas->cells[i], &shown->cells[i], 1);
    return canvas->frame_info->view_start != shown->frame_info->view_start || changed > count / 2;
}

static int compare_changes(const void *first, const void *second)
{
    const struct cell_change *a = first;
    const struct cell_change *b = second;
    if (a->batch != b->batch)
        return a->batch - b->batch;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

bool changes_find(struct changes *changes, const struct canvas *shown, const struct canvas *canvas,
                  size_t byte_limit)
{
    struct cell_change *cells =
        array_reserve(changes->cells, &changes->capacity,
                      (size_t)canvas->columns * (size_t)canvas->rows + 1, sizeof *cells);
    if (!cells)
        return false;
    changes->cells = cells;
    changes->count = 0;
    if (byte_limit > 0 && !must_send_whole(shown, canvas)) {
        add_rows_within_limit(changes, shown, canvas, byte_limit);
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
