/*
 * The player's files. Writes are jobs for a thread of their own, done in order, so that a slow disk
 * never holds up a tick. Whatever the player should hear of comes back as messages.
 *
 * Only the main thread submits jobs. Reading can take long, and belongs in a task.
 *
 * A guest's store is NULL: the functions that load, save or wait take that as a store that holds
 * nothing and keeps nothing.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <pthread.h>

#include "base/wake_pipe.h"
#include "levels/library.h"
#include "system/paths.h"

struct store;

/* Where an unfinished game came from. Zeroed for a new one. */
struct origin {
    uint64_t hash;   /* of the save that it continues */
    char backup[96]; /* or the name of the backup */
    bool settled;    /* it has been saved since */
};

/* How an editor found a file's unsaved work. */
struct unsaved_mark {
    unsigned opening; /* differs each time that a file is taken up */
    uint64_t hash;
};

/* Where the editor's unsaved work goes, and what it last put there. */
struct unsaved_place {
    struct path wanted, path;
    struct unsaved_mark mark;
};

struct job {
    /* Runs on the store's thread, with the folder of `path` locked unless `locks_itself`. Sets
     * errno on failure. */
    bool (*run)(struct store *store, struct job *job);
    struct path path;
    struct buffer text;

    bool locks_itself;
    bool always_reported; /* the player asked for this one, so even a second failure is told */
    bool replaceable; /* of two such in a row for one file, the first is dropped if still waiting */
    /* Unless hopeless, a failed job is held, and tried again every few seconds and at the close. */
    bool hopeless;
    int failure; /* the errno of that */
    const struct game *game;
    bool follows_game; /* it waits for every held job of its game, not just those for its file */
    struct path needs; /* if set, it also waits for any held job for this file */
    /* The rest is for `run` to use as it likes. */
    struct play play;
    const void *context;
    double score;
    bool destroys;
    struct origin origin;
    struct unsaved_mark unsaved;
    struct job *next;
};

struct store {
    const struct level_library *library;
    struct path state, config, data;
    double quota;         /* in bytes, for the state folder; 0 for none */
    struct origin origin; /* for the store's thread: the files of the game being played */

    struct job *held;              /* for the store's thread too */
    struct unsaved_place unsaved;  /* and this */
    const char *quota_consequence; /* and this: what the player was last told of the quota */

    struct wake_pipe wake_pipe; /* wakes the loop when there is a message */
    pthread_t thread;
    bool thread_started;
    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t changed;
    struct job *waiting;
    bool working, closing;
    bool has_failed;
    struct buffer messages;
};

/* Touches no file. False if the system is out of resources. */
bool store_open(struct store *store, const struct level_library *library);

/* Finishes all jobs first. Messages that were never taken are added to `messages`. */
void store_close(struct store *store, struct buffer *messages);

/* A job for a file under the state folder, or NULL after telling of a lack of memory. */
struct job *job_new(struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);
void store_submit(struct store *store, struct job *job);

/* Waits until all jobs so far are done. False if that is cancelled. */
bool store_wait(struct store *store, const struct progress *progress);

/* Whether something could not be stored, and has not been since. */
bool store_is_behind(struct store *store);

void store_tell(struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* Moves the messages to `messages`, a line each. */
void store_take_messages(struct store *store, struct buffer *messages);

#endif
