/* Undo and redo for a text. Each step stores only the range of bytes that it changed. */
#ifndef BASE_HISTORY_H
#define BASE_HISTORY_H

#include "base/buffer.h"
#include "base/cell_position.h"

/*
 * The oldest steps are dropped once all steps together store more than this. The newest step is
 * always kept.
 */
enum { HISTORY_MAX_BYTES = 64 << 20 };

/* A text with its earlier and its undone versions. Zeroed, it is an empty text with no steps. */
struct history {
    struct buffer text;         /* the current version */
    struct history_step *steps; /* oldest first */
    size_t done;                /* how many steps are in effect; the others have been undone */
    size_t count, capacity;
    size_t bytes; /* how much text the steps store */
};

/*
 * Makes `text` the current version, as a new step made at `where`, and drops the steps that had
 * been undone. With `joined`, the step is undone and redone together with the one before it. Always
 * takes over the memory of `text` and leaves it empty. Returns false, with the history unchanged,
 * if memory runs out or `text` has failed.
 */
bool history_record(struct history *history, struct buffer *text, struct cell_position where,
                    bool joined);

/*
 * Undoes the latest step, with any that are joined to it, and sets `*where` to where the earliest
 * of them was made. Returns false if nothing changed, because there is no step to undo or memory
 * ran out. If memory runs out part of the way through joined steps, it stops there and returns
 * true.
 */
bool history_undo(struct history *history, struct cell_position *where);

/*
 * Redoes the step that was undone last, with any that are joined to it, and sets `*where` to where
 * the latest of them was made. Returns false if nothing changed, because there is no step to redo
 * or memory ran out. If memory runs out part of the way through joined steps, it stops there and
 * returns true.
 */
bool history_redo(struct history *history, struct cell_position *where);

/* Frees the text and all steps, and leaves the history zeroed. */
void history_free(struct history *history);

#endif
