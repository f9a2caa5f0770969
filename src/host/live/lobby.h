/* What an arcade shows of itself: the keeper's message, who is here, and the latest records. */
#ifndef HOST_LIVE_LOBBY_H
#define HOST_LIVE_LOBBY_H

#include "host/live/notify.h"
#include "host/live/recent_records.h"
#include "host/live/visit_status.h"

enum { MESSAGE_SIZE = 1024 };

/* Start one as {host}; or as {host, token}, to leave that visit out. */
struct lobby {
    const struct host *host;
    struct visit_id own;

    char message[MESSAGE_SIZE];    /* its lines are not empty, and the last has no end */
    struct visit_status *statuses; /* those who play come first */
    int count;
    struct recent_records recent_records;

    struct subscribers everyone;
    bool is_listening;
    bool is_stale;
    milliseconds read_time;
};

/* False if memory runs out. Call lobby_free in any case. */
bool lobby_read(struct lobby *lobby);
/* Keeps it up to date, for the visit with this bell. Returns whether it has been read again. */
bool lobby_update(struct lobby *lobby, struct notify_pipe *notify_pipe, milliseconds now,
                  struct poll_set *wait);
/* Stops that too. It can be used again afterwards. */
void lobby_free(struct lobby *lobby);

/* The visit of the player with that name or one like it, or NULL. */
const struct visit_status *lobby_find(const struct lobby *lobby, const char *name);

/* The circle of all visits. */
struct path lobby_everyone(const struct host *host);
/* Tells those who keep a lobby up to date that it has changed. Any thread may call it. */
void lobby_announce(const struct host *host);

#endif
