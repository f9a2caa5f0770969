/*
 * Which cells a frame of the lean look sends, and in what order. To name a colour takes twice the
 * bytes of moving the cursor, so the cells go colour by colour, and not row by row.
 */
#ifndef TERM_CHANGES_H
#define TERM_CHANGES_H

#include <stddef.h>

#include "canvas/canvas.h"

struct change {
    int column, row;
    int batch; /* the changes of one batch share a background, and go together */
};

/* A zeroed list is empty. */
struct changes {
    struct change *cells;
    size_t count, capacity;
    int next_row; /* whose turn it is, when bytes are rationed */
};

/*
 * Lists the cells in which a canvas differs from the one shown, which has its size. Unless `ration`
 * is 0, it stops at about that many bytes, and rows far from the player wait their turn. False if
 * memory runs out.
 */
bool changes_find(struct changes *changes, const struct canvas *shown, const struct canvas *canvas,
                  size_t ration);
void changes_free(struct changes *changes);

#endif
