/*
 * The store writes the player's files: saves, backups, records, ledgers (daily results), settings
 * and the like.
 *
 * Each write is a job. Jobs run in order on a thread of their own, so that a slow disk never delays
 * a tick of the game. Only the main thread submits jobs. A job locks the folder of its file, which
 * keeps other copies of the program out, and replaces the file atomically (see system/file.h).
 *
 * Unless it is marked otherwise, a job that fails stays pending, and so do the later jobs that
 * depend on it. It is tried again every 3 seconds, and after a hundred tries every minute. It is
 * also tried with each new job, and when the store closes. Whatever the player should know is
 * queued as a message for the main loop. Each kind of failure, which is an errno with the folder
 * or file that is in the way, is told once, and again only after a job has succeeded there.
 *
 * Reading is not done by jobs. It can take long, so screens do it in a background task.
 *
 * A guest, who has no files, has a NULL store. A function that is said to accept NULL treats it as
 * a store that holds nothing and keeps nothing.
 */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include <pthread.h>

#include "base/wake_pipe.h"
#include "levels/library.h"
#include "system/paths.h"

struct store;

/*
 * The file that an unfinished match (a level being played) was continued from. It is remembered so
 * that saving can overwrite the match's own save without backing it up, and can remove the backup
 * that the match came from. It is zeroed for a new match.
 */
struct save_origin {
    uint64_t hash;              /* the hash of the save's bytes, if the match continues a save */
    char backup[96];            /* the backup's file name, if the match continues a backup */
    char save_id[SAVE_ID_SIZE]; /* the id in that save or backup, or in any other copy of it */
    /*
     * A job to write or remove the save has been submitted, though it may not have run or
     * succeeded. The store's own `origin` then supersedes this struct.
     */
    bool was_saved;
};

/*
 * Identifies the contents of a FILE.unsaved, which holds an editor's unsaved work, so that the
 * editor can tell its own work from another editor's. See store/own_levels.h.
 */
struct unsaved_version {
    unsigned open_id; /* differs each time that a file is opened */
    uint64_t hash;    /* of the bytes that this editor last read or wrote there */
};

/* The file to which the editor's unsaved work is being written. */
struct unsaved_target {
    struct path usual_path; /* FILE.unsaved */
    struct path path;       /* the file in use, which differs if another editor has the usual one */
    struct unsaved_version version;
};

/* One change to a file, to be made on the store's thread. The store frees it when it is done. */
struct store_job {
    /*
     * Makes the change. It is called with the folder of `path` locked, unless `locks_itself` is
     * set. It returns false, with errno set, on failure, and may then be called again.
     */
    bool (*run)(struct store *store, struct store_job *job);
    struct path path;   /* the file to change; empty if there is no home folder */
    struct buffer text; /* what to write; owned */
    struct play play;   /* inputs for job_write_session to write after `text`; owned */

    bool locks_itself; /* `run` takes any lock that it needs */
    /*
     * A failure is reported each time, and is not remembered. This also implies `no_retry`. It is
     * for jobs that the player asked for.
     */
    bool always_reported;
    /* Of two replaceable jobs in a row for one file, the earlier is dropped if not yet done. */
    bool replaceable;
    bool no_retry;           /* on failure the job is dropped, not tried again */
    int error_number;        /* the errno of the latest failure, or 0 */
    bool is_brief_try;       /* the text is a game of a few seconds; see store/quota.h */
    const struct game *game; /* which of the five games the file belongs to, or NULL */
    /* The job waits for all pending jobs of its game, and not only for those of its file. */
    bool waits_for_game;
    struct path depends_on; /* unless empty, another file whose pending jobs come first */

    void *arguments; /* what else `run` needs, from store_submit_with; owned, or NULL */
    struct store_job *next;
};

/* A failure that the player has been told of. Its kind is its `obstacle` with its errno. */
struct store_failure {
    uint64_t folder;   /* a hash of the path of the folder that could not be written to */
    uint64_t obstacle; /* a hash of as much of that path as exists */
    int error_number;  /* the errno */
};

/* How many failures the store remembers. Any further one is told each time. */
enum { STORE_MAX_FAILURES = 32 };

/* The folders of one player, with the thread that writes to them and its queues. */
struct store {
    const struct level_library *library; /* borrowed */
    struct path state, config, data;     /* the folders of system/paths.h */
    double quota;                        /* the most bytes in `state` and `data`, or 0 for any */

    /* The next three members belong to the store's thread. */
    struct save_origin origin;     /* the save and backup of the match being played */
    struct store_job *pending;     /* jobs that are running, have failed, or wait for those */
    struct unsaved_target unsaved; /* where the editor's unsaved work goes */

    struct wake_pipe wake_pipe; /* wakes the loop when there is a message */
    pthread_t thread;
    bool thread_started;
    pthread_mutex_t mutex;   /* guards all members below */
    pthread_cond_t changed;  /* signals a change in `queue`, `working` or `closing` */
    struct store_job *queue; /* submitted jobs that the thread has yet to take */
    bool working;            /* the thread is running jobs */
    bool closing;            /* store_close has been called */
    bool is_retrying;        /* see store_is_retrying */
    /* Something is not stored: a job is being retried, or `failures` is not empty. */
    bool has_failed;
    /* The failures in each folder since the last job that succeeded there. */
    struct store_failure failures[STORE_MAX_FAILURES];
    int failure_count;
    char second_start[SAVE_ID_SIZE]; /* the id that save_is_second_start is to report, or "" */
    const char *last_quota_message;  /* which is not repeated; or NULL */
    struct buffer messages;          /* for the player, one a line */
};

/* Initialises the store, without touching any file. Returns false if system resources run out. */
bool store_open(struct store *store, const struct level_library *library);

/*
 * Finishes the jobs, giving failed ones a last try, and frees the store's resources. Appends to
 * `messages` any that were never taken.
 */
void store_close(struct store *store, struct buffer *messages);

/*
 * Allocates a job for the file that `format` names within the state folder. The caller sets `run`
 * and calls store_submit. Returns NULL if `store` is NULL, or after reporting a lack of memory.
 */
struct store_job *store_job_new(struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/* Queues a job, and takes ownership of it. Call it only from the main thread. */
void store_submit(struct store *store, struct store_job *job);

/*
 * Gives a job a copy of the `size` bytes at `arguments`, and calls store_submit. If memory runs
 * out, it reports that and frees the job.
 */
void store_submit_with(struct store *store, struct store_job *job, const void *arguments,
                       size_t size);

/*
 * Waits until each job submitted so far has run, or is pending because of a failure. Returns false
 * if `progress` is cancelled. `store` may be NULL, which returns true at once.
 */
bool store_wait(struct store *store, const struct progress *progress);

/* Returns whether a job has failed and will be tried again. `store` must not be NULL. */
bool store_is_retrying(struct store *store);

/*
 * Queues a message for the player, and wakes the main loop. Any thread may call it. `store` must
 * not be NULL.
 */
void store_add_message(struct store *store, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * Appends the queued messages to `messages`, one a line, and empties the queue. `store` may be
 * NULL.
 */
void store_take_messages(struct store *store, struct buffer *messages);

#endif
