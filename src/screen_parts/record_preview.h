/* Plays the latest records of a host (a shared server) one after another, in a small picture. */
#ifndef SCREEN_PARTS_RECORD_PREVIEW_H
#define SCREEN_PARTS_RECORD_PREVIEW_H

#include "host/live/recent_records.h"
#include "tasks/task.h"
#include "widgets/preview.h"

/* The state of the picture. A zeroed one shows nothing. */
struct record_preview {
    struct preview preview;      /* without a level unless a record is on show */
    struct recent_record record; /* that is on show */
    int next;                    /* the index among the latest records of the one to try next */
    struct task *loading;        /* looks for the next record; or NULL */
};

/*
 * Starts to load the next of `records` that can be shown, which is one whose play is stored and is
 * not withheld. If there is none, the picture becomes empty.
 */
void record_preview_load_next(struct record_preview *preview, const struct recent_records *records,
                              const struct host *host, int today, struct tasks *tasks);

/* Starts to play a record that has been loaded. Call it from a screen's `update`. */
void record_preview_update(struct record_preview *preview);

/* Returns the record that is on show, or NULL. */
const struct replay *record_preview_replay(const struct record_preview *preview);

/* Cancels any loading, and empties the picture. */
void record_preview_free(struct record_preview *preview);

#endif
