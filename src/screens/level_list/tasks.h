/* The level list's slow work. */
#ifndef SCREENS_LEVEL_LIST_TASKS_H
#define SCREENS_LEVEL_LIST_TASKS_H

#include "screens/level_list/entries.h"
#include "store/document.h"
#include "tasks/task.h"

struct listing {
    struct entries_source source;
    struct entries entries;
    bool good;
    struct error error;
};

/* The work of the second is a batch. */
extern const struct task_type listing_task, batch_task;

/* Opens the file at `path` or, if that is empty, a new level: a copy of `original`, or a plain one.
 */
struct opening {
    const struct level_library *library;
    struct store *store;
    const struct game *game;
    struct level_id original;
    struct path path;
    struct document *document;
    struct error error;
};

extern const struct task_type opening_task;

#endif
