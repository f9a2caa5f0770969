/*
 * The editor can show a level as its game draws it, at a chosen time after the start. Computing the
 * game's state at that time can be slow, so it is done in a background task, and the previous
 * result stays on the screen meanwhile.
 */
#ifndef SCREENS_EDITOR_SNAPSHOT_H
#define SCREENS_EDITOR_SNAPSHOT_H

#include "core/session.h"
#include "tasks/task.h"

/* A level and its game's state at one moment, which is all that is needed to draw it. */
struct level_snapshot {
    struct level *level;    /* a counted reference, or NULL if there is no snapshot */
    double seconds;         /* the time since the start of the level */
    struct session session; /* `session.state` is the state to draw, or NULL if there is none */
};

/* The latest snapshot, and the task that computes the next. A zeroed cache is empty. */
struct snapshot_cache {
    struct level_snapshot shown; /* may be of an earlier level or time than was last asked for */
    struct task *task;           /* NULL if no snapshot is being computed */
};

/*
 * Collects a finished snapshot. Then, if no task is running and the snapshot is not of `level` at
 * `seconds`, starts a task for that. A NULL `level` empties the cache. Call it before each frame.
 */
void snapshot_cache_update(struct snapshot_cache *cache, struct level *level, double seconds,
                           struct tasks *tasks);

/* Cancels the task and frees the snapshot, which leaves the cache empty. */
void snapshot_cache_free(struct snapshot_cache *cache);

#endif
