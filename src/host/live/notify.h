/*
 * Lets the visits to a host, which are separate processes, wake one another. Each visit has a
 * notify pipe: a named pipe that it alone reads. A notification is one byte that names a topic. It
 * only says which files to read again, and sending it never blocks.
 *
 * A subscriber list is a folder of hard links to the notify pipes of the visits that want one kind
 * of notification. The writing end of a pipe reports an error once its visit has ended in any way.
 * So a process that holds a list's pipes open is woken by an exit, and nobody has to check on a
 * timer. That holds for the first 248 subscribers of a list; the exit of a later one is noticed
 * when the list is next read.
 */
#ifndef HOST_LIVE_NOTIFY_H
#define HOST_LIVE_NOTIFY_H

#include "base/poll_set.h"
#include "host/live/live_files.h"

/* The name of the notify pipe in a visit's folder. */
#define NOTIFY_PIPE_NAME "notify"

/* What a notification is about. */
enum topic {
    TOPIC_LOBBY,    /* the list of visits or of recent records has changed */
    TOPIC_WATCHERS, /* somebody has started or stopped watching this visit */
    TOPIC_FEED,     /* the game of the visit that is being watched has gone on */
    TOPIC_STATUS,   /* the status of the visit that is being watched has changed */
    TOPIC_RACE,     /* the race has changed, or a rival has moved */
    TOPIC_NAME      /* the administrator has renamed this visit's player */
};

/* A visit's own notify pipe, from which it receives notifications. */
struct notify_pipe {
    int readable;     /* the descriptor of the reading end */
    int writable;     /* held open, since poll always reports a pipe whose writers have gone */
    unsigned pending; /* a bit for each topic that has been received and not yet taken */
};

/* Returns the path of a visit's notify pipe. */
struct path notify_pipe_path(const struct host *host, struct visit_id visit_id);

/*
 * Creates a named pipe at `path` and opens it. Returns false, with errno set and nothing to close,
 * on failure.
 */
bool notify_pipe_open(struct notify_pipe *notify_pipe, const struct path *path);

/* Closes the pipe, which the other visits see as the end of this one. Its file stays. */
void notify_pipe_close(const struct notify_pipe *notify_pipe);

/*
 * Reads the notifications that have arrived into `pending`, and adds the pipe to `wait`, so that
 * the next one wakes the event loop.
 */
void notify_pipe_read(struct notify_pipe *notify_pipe, struct poll_set *wait);

/* Returns whether a notification about `topic` is pending, and clears it. */
bool notify_pipe_take(struct notify_pipe *notify_pipe, enum topic topic);

/* Returns false if it is certain that the visit whose pipe is at `path` has ended. */
bool notify_pipe_has_reader(const struct path *path);

/*
 * Sends a notification to the pipe at `path`. The first one sent by any function here makes the
 * process ignore SIGPIPE. Does nothing if the pipe's visit has ended.
 */
void notify(const struct path *path, enum topic topic);

/* A subscriber list as it was last read, with its pipes held open. A zeroed one is empty. */
struct subscribers {
    struct subscriber {
        struct visit_id visit_id;
        int descriptor; /* the writing end of its pipe, or -1 if too many are open already */
    } * members;        /* in order of arrival at the host */
    int count;
    size_t capacity;
};

/*
 * Adds a visit to the subscriber list in `folder`, which is created if need be. Returns false, with
 * errno set, on failure.
 */
bool subscribe(const struct path *folder, const struct host *host, struct visit_id visit_id);

/* Removes a visit from the subscriber list in `folder`. */
void unsubscribe(const struct path *folder, struct visit_id visit_id);

/*
 * Replaces `subscribers` with the running visits that are listed in `folder`, and deletes the links
 * of those that have ended. A subscriber is left out if its pipe cannot be opened or memory runs
 * out.
 */
void subscribers_read(struct subscribers *subscribers, const struct path *folder);

/*
 * Replaces `subscribers` with the one visit whose pipe is at `pipe_path`, so that its exit can be
 * noticed. The list is left empty if that visit has ended. The member's `visit_id` is not
 * meaningful.
 */
void subscribers_of_one(struct subscribers *subscribers, const struct path *pipe_path);

/* Closes the subscribers' pipes, and leaves the list empty. The folder does not change. */
void subscribers_free(struct subscribers *subscribers);

/* Notifies each of `subscribers`. `folder` is the one from which they were read. */
void subscribers_notify(const struct subscribers *subscribers, const struct path *folder,
                        enum topic topic);

/* Reads the subscriber list in `folder`, and notifies each visit in it. */
void notify_folder(const struct path *folder, enum topic topic);

/* Returns whether a subscriber has exited since the list was read. */
bool subscribers_have_exit(const struct subscribers *subscribers);

/* Adds the subscribers' pipes to `wait`, so that an exit wakes the event loop. */
void subscribers_poll_exits(const struct subscribers *subscribers, struct poll_set *wait);

#endif
