/*
 * How visits wake one another. Each has a bell, which is a named pipe that it alone reads. Ringing
 * never waits, and a ring only says where to look for news. The system tells whoever holds a bell
 * when its visit has ended, however that came about.
 */
#ifndef HOST_LIVE_NOTIFY_H
#define HOST_LIVE_NOTIFY_H

#include "base/poll_set.h"
#include "host/live/live_files.h"

enum topic { TOPIC_LOBBY, TOPIC_WATCHERS, TOPIC_FEED, TOPIC_STATUS, TOPIC_RACE, TOPIC_NAME };

struct notify_pipe {
    int readable;
    int writable;   /* without a writer, the pipe would always be ready */
    unsigned heard; /* a bit for each topic */
};

/* Sets errno on failure, and there is then nothing to close. */
bool notify_pipe_open(struct notify_pipe *notify_pipe, const struct path *path);
void notify_pipe_close(const struct notify_pipe *notify_pipe);

/* Takes in the rings so far, and lets the next one end the sleep. */
void notify_pipe_listen(struct notify_pipe *notify_pipe, struct poll_set *wait);
/* Whether it has been rung about a topic since this was last asked. */
bool notify_pipe_take(struct notify_pipe *notify_pipe, enum topic topic);

/* False only if it is certain that its visit has ended. */
bool notify_pipe_has_reader(const struct path *path);
void notify(const struct path *path, enum topic topic);

/* A circle is a folder of links to bells: the visits that want some kind of news. */
struct subscribers {
    struct subscriber {
        struct visit_id visit_id;
        int notify_pipe; /* -1 for those that are too many to hold on to */
    } * members;         /* in order of arrival; NULL when zeroed, and so empty */
    int count;
    size_t capacity;
};

/* These two are for the visit with that token. The first sets errno on failure. */
bool subscribe(const struct path *folder, const struct host *host, struct visit_id visit_id);
void unsubscribe(const struct path *folder, struct visit_id visit_id);

/* Finds the members that are alive, and removes the others. */
void subscribers_read(struct subscribers *subscribers, const struct path *folder);
/* A circle of just the visit with this bell, if it is alive. */
void subscribers_of_one(struct subscribers *subscribers, const struct path *notify_pipe);
void subscribers_free(struct subscribers *subscribers);
bool subscribers_include(const struct subscribers *subscribers, struct visit_id visit_id);

void subscribers_notify(const struct subscribers *subscribers, const struct path *folder,
                        enum topic topic);
/* The same, for whoever does not keep the circle. */
void notify_folder(const struct path *folder, enum topic topic);

/* Whether a member has ended since it was read. The other lets that end the sleep. */
bool subscribers_have_exit(const struct subscribers *subscribers);
void subscribers_poll_exits(const struct subscribers *subscribers, struct poll_set *wait);

#endif
