/*
 * Makes one visit (an SSH connection to a host) visible to the other visits. It keeps a folder that
 * holds the visit's status, its notify pipe, the list of those who watch it, and its feed, which is
 * the file through which others follow its game (host/live/feed.h).
 *
 * A visit has one feed, which watchers and rival racers both read. It is written only while the
 * visit has a watcher or is running in a race. In a race the file is created in the race's folder,
 * where the result outlasts the racer's next game and their visit. The name that watchers open is
 * then a hard link to that file, and is not made if the player allows no watchers.
 */
#ifndef HOST_LIVE_PRESENCE_H
#define HOST_LIVE_PRESENCE_H

#include "host/live/feed.h"
#include "host/live/notify.h"
#include "host/live/stopped_time.h"
#include "host/live/visit_status.h"

/*
 * A callback that returns the attempt being played. It is called whenever the feed is written, so
 * the feed stays right while another screen covers the game. A zeroed one means that no level is
 * being played.
 */
struct attempt_source {
    struct attempt (*attempt)(const void *context);
    const void *context;
};

/* What this visit shares with the others, and its means of doing so. */
struct presence {
    struct host *host; /* its `name` is updated if the administrator renames the player */
    struct visit_id visit_id;
    struct notify_pipe notify_pipe;
    struct activity activity;    /* the screens set this, and presence_publish shares it */
    struct visit_status status;  /* as last published; without a name until then */
    struct subscribers watchers; /* the visits that watch this one's game */

    struct attempt_source source; /* gives the attempt that the feed carries */
    struct feed feed;
    struct path race_feed;     /* where a race wants the feed; empty if none does */
    unsigned feed_version;     /* grows whenever the feed changes */
    unsigned notified_version; /* `feed_version` when the watchers were last notified */
    milliseconds now;          /* as last given to presence_write_feed */

    struct stopped_time stopped_time; /* of the game in the latest real-time heat of a race */
    milliseconds key_time; /* when the visitor last used a key or the mouse; the ui sets it */
    milliseconds lag;      /* how old the visitor's picture is; the ui sets it */
};

/*
 * Gives the visit an id, makes its folder, and removes the folders of visits that have ended.
 * Returns false, with errno set and nothing to close, on failure.
 */
bool presence_open(struct presence *presence, struct host *host);

/* Ends the feed, removes the visit's folder, and notifies the other visits. */
void presence_close(struct presence *presence);

/*
 * Notifies the watchers of earlier changes to the feed, reads the notify pipe, counts the watchers,
 * writes the feed, and sets `wait` to wake the event loop when there is more to do. Call it before
 * the top screen is updated. Returns whether the watchers or the player's name may have changed.
 */
bool presence_update(struct presence *presence, milliseconds now, struct poll_set *wait);

/*
 * Writes the visit's status file if the name, the activity or `is_private` has changed, and
 * notifies the other visits. Nobody may watch a private visit. Does nothing until the visitor has a
 * name or is a guest.
 */
void presence_publish(struct presence *presence, bool is_private);

/*
 * Brings the feed up to date, if the visit is watched or racing, and otherwise ends it. For
 * watchers, one tick of a real-time game may be held back until the next. Call it after each key or
 * click, since the next one may undo a win or leave the game.
 */
void presence_write_feed(struct presence *presence, milliseconds now);

/* Sets the source of the feed's attempts. It writes the feed both before and after the change. */
void presence_set_source(struct presence *presence, struct attempt_source source);

/*
 * Ends the feed, and has the attempts that follow written at `path` for a race, up to and including
 * the first that is won. The race's clock runs from `start`.
 */
void presence_start_racing(struct presence *presence, const struct path *path, milliseconds start);

/* Ends the feed if it is being written for a race, and has no more attempts written for that. */
void presence_stop_racing(struct presence *presence);

/* Returns whether the feed is being written for a race. */
bool presence_is_racing(const struct presence *presence);

/* Returns how many visits watch this one; zero if the player allows no watchers. */
int presence_watcher_count(const struct presence *presence);

/*
 * Subscribes to the feed and status of `player`, the visit to be watched. Returns false, with errno
 * set, on failure.
 */
bool presence_watch(const struct presence *presence, struct visit_id player);

/* Ends the subscription that presence_watch made. */
void presence_unwatch(const struct presence *presence, struct visit_id player);

#endif
