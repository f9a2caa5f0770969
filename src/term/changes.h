/*
 * Chooses which cells a frame of the lean look sends, and in what order. The lean look is the style
 * of drawing for the slowest links.
 *
 * Setting a colour takes twice the bytes of moving the cursor, so the cells are sent colour by
 * colour, and not row by row.
 *
 * A frame can also be given a limit in bytes. The top row, which is the game's status line, and the
 * rows around the player are always sent. Remaining rows take turns, over several frames, in what
 * is left of the limit. The limit is ignored if the view has scrolled or most cells have changed,
 * since a part of such a frame would show two pictures at once.
 */
#ifndef TERM_CHANGES_H
#define TERM_CHANGES_H

#include <stddef.h>

#include "canvas/canvas.h"

/* One cell that must be sent. */
struct cell_change {
    int column, row;
    int batch; /* cells with equal numbers are sent together; usually their background colour */
};

/* The cells to send in one frame, sorted by batch. A zeroed list is empty. */
struct changes {
    struct cell_change *cells;
    size_t count, capacity;
    int last_row; /* the row that last had its turn under a byte limit; kept between frames */
};

/*
 * Fills `changes` with the cells in which `canvas` differs from `shown`, which must be of the same
 * size. It stops at about `byte_limit` bytes of output, with the exceptions given above; 0 means no
 * limit. Returns false if memory runs out.
 */
bool changes_find(struct changes *changes, const struct canvas *shown, const struct canvas *canvas,
                  size_t byte_limit);

/* Frees the list's memory, and leaves it empty. */
void changes_free(struct changes *changes);

#endif
