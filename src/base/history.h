/*
 * A text with all its earlier and undone versions. Each step keeps only the stretch that differs,
 * and the oldest steps are forgotten once they hold more than HISTORY_MAX_BYTES.
 */
#ifndef BASE_HISTORY_H
#define BASE_HISTORY_H

#include "base/buffer.h"

enum { HISTORY_MAX_BYTES = 64 << 20 };

/* Where a step was made, in whatever terms the caller likes. */
struct bookmark {
    int column, row;
};

/* Zeroed, it is an empty text with no past. */
struct history {
    struct buffer text;
    struct history_step *steps;
    size_t done, count, capacity;
    size_t bytes;
};

/* These return false, with nothing changed, if memory runs out or there is no such step. */

/* Takes `text` over in any case. With `joined`, it becomes part of the latest step. */
bool history_record(struct history *history, struct buffer *text, struct bookmark where,
                    bool joined);
bool history_undo(struct history *history, struct bookmark *where);
bool history_redo(struct history *history, struct bookmark *where);

void history_free(struct history *history);

#endif
