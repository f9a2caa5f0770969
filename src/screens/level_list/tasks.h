/* The level list's background tasks: loading its entries, and opening a level for the editor. */
#ifndef SCREENS_LEVEL_LIST_TASKS_H
#define SCREENS_LEVEL_LIST_TASKS_H

#include "host/contests/withheld.h"
#include "screens/level_list/entries.h"
#include "store/document.h"
#include "tasks/task.h"

/* The arguments and the result of entries_task. */
struct entries_work {
    struct entries_request request;
    struct list_entries entries; /* the result, which is freed with the task unless moved out */
    bool succeeded;
    struct error error; /* why loading failed */
};

/* The task that calls entries_load. */
extern const struct task_type entries_task;

/* The task that calls entry_batch_load. Its work is a struct entry_batch. */
extern const struct task_type entry_batch_task;

/* The arguments and the result of document_task. */
struct document_work {
    const struct level_library *library;
    struct store *store;
    const struct host *host; /* NULL on the player's own machine */
    int today;
    const struct game *game;      /* which of the games a new level is for */
    struct level_id original;     /* the level that a new one copies, or NO_LEVEL to copy none */
    struct path path;             /* the file to open; if it is empty, a new level is made */
    struct document *document;    /* the result, or NULL; freed with the task unless set to NULL */
    enum withholding withholding; /* why the original may not be copied, with its play */
    struct error error;           /* why there is no document */
};

/* The task that opens a level file for the editor, or makes a new level for it. */
extern const struct task_type document_task;

#endif
