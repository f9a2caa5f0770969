/*
 * How visits wake one another. Each has a bell, which is a named pipe that it alone reads. Ringing
 * never waits, and a ring only says where to look for news. The system tells whoever holds a bell
 * when its visit has ended, however that came about.
 */
#ifndef HOST_LIVE_NOTIFY_H
#define HOST_LIVE_NOTIFY_H

#include "base/poll_set.h"
#include "host/live/live_files.h"

enum topic { TOPIC_LOBBY, TOPIC_WATCHERS, TOPIC_FEED, TOPIC_BADGE, TOPIC_RACE, TOPIC_NAME };

struct bell {
    int readable;
    int writable;   /* without a writer, the pipe would always be ready */
    unsigned heard; /* a bit for each topic */
};

/* Sets errno on failure, and there is then nothing to close. */
bool bell_open(struct bell *bell, const struct path *path);
void bell_close(const struct bell *bell);

/* Takes in the rings so far, and lets the next one end the sleep. */
void bell_listen(struct bell *bell, struct poll_set *wait);
/* Whether it has been rung about a topic since this was last asked. */
bool bell_take(struct bell *bell, enum topic topic);

/* False only if it is certain that its visit has ended. */
bool bell_is_alive(const struct path *path);
void bell_ring(const struct path *path, enum topic topic);

/* A circle is a folder of links to bells: the visits that want some kind of news. */
struct circle {
    struct member {
        struct token token;
        int bell; /* -1 for those that are too many to hold on to */
    } * members;  /* in order of arrival; NULL when zeroed, and so empty */
    int count;
    size_t capacity;
};

/* These two are for the visit with that token. The first sets errno on failure. */
bool circle_join(const struct path *folder, const struct host *host, struct token token);
void circle_leave(const struct path *folder, struct token token);

/* Finds the members that are alive, and removes the others. */
void circle_read(struct circle *circle, const struct path *folder);
/* A circle of just the visit with this bell, if it is alive. */
void circle_of_one(struct circle *circle, const struct path *bell);
void circle_free(struct circle *circle);
bool circle_holds(const struct circle *circle, struct token token);

void circle_ring(const struct circle *circle, const struct path *folder, enum topic topic);
/* The same, for whoever does not keep the circle. */
void circle_announce(const struct path *folder, enum topic topic);

/* Whether a member has ended since it was read. The other lets that end the sleep. */
bool circle_has_loss(const struct circle *circle);
void circle_watch(const struct circle *circle, struct poll_set *wait);

#endif
