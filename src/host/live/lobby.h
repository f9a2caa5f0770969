/*
 * The lobby is what a host shows beside its menu: the administrator's message, the visitors who are
 * connected, and the latest records. This file reads those, and keeps them up to date.
 */
#ifndef HOST_LIVE_LOBBY_H
#define HOST_LIVE_LOBBY_H

#include "host/live/notify.h"
#include "host/live/recent_records.h"
#include "host/live/visit_status.h"

/* The size of the buffer for the administrator's message. A longer message is cut short. */
enum { LOBBY_MESSAGE_SIZE = 1024 };

/* One process's copy of the lobby. Set `host`, and optionally `own`, and zero the rest. */
struct lobby {
    const struct host *host;
    /* This process's visit (SSH connection), which is not listed; lobby_update needs it. */
    struct visit_id own;

    /* The administrator's message, without empty lines or a final newline. */
    char message[LOBBY_MESSAGE_SIZE];
    /* Every visit but `own`: those who wait to race, then those who play, then the rest. */
    struct visit_status *statuses;
    int count; /* of `statuses` */
    struct recent_records recent_records;

    struct subscribers all_visits; /* their pipes are held open, to notice when one ends */
    bool is_subscribed;            /* lobby_update has asked to be notified of changes */
    bool is_stale;                 /* something has changed since `read_time` */
    milliseconds read_time;        /* when lobby_update last read the lobby */
};

/* Reads the lobby once. Returns false if memory runs out. Call lobby_free in any case. */
bool lobby_read(struct lobby *lobby);

/*
 * Reads the lobby again if it has changed, but at most twice a second, and sets `wait` to wake the
 * event loop for the next change. The first call subscribes the visit `lobby->own`, whose pipe is
 * `notify_pipe`. Returns whether it tried to read the lobby; a failed read is tried again.
 */
bool lobby_update(struct lobby *lobby, struct notify_pipe *notify_pipe, milliseconds now,
                  struct poll_set *wait);

/* Frees what the lobby holds and ends its subscription. The lobby can be read again afterwards. */
void lobby_free(struct lobby *lobby);

/* Returns the listed visit whose player has `name`, or else a name that looks like it, or NULL. */
const struct visit_status *lobby_find(const struct lobby *lobby, const char *name);

/* Returns the path of the subscriber list (host/live/notify.h) that every visit joins. */
struct path lobby_all_visits_path(const struct host *host);

/* Notifies the visits that call lobby_update that the lobby has changed. Any thread may call it. */
void lobby_notify_change(const struct host *host);

#endif
