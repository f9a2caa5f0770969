/* One visit as the others see it: its bell, its badge, and the feed of its game. */
#ifndef HOST_LIVE_PRESENCE_H
#define HOST_LIVE_PRESENCE_H

#include "host/live/feed.h"
#include "host/live/notify.h"
#include "host/live/visit_status.h"

/* Asked whenever the feed is brought up to date, so that a covered screen can be watched too. */
struct attempt_source {
    struct attempt (*attempt)(const void *context);
    const void *context;
};

struct presence {
    struct host *host; /* its name follows the keeper's changes */
    struct visit_id visit_id;
    struct notify_pipe notify_pipe;
    struct activity activity;   /* for the screens to set */
    struct visit_status status; /* as the others have it; without a name until they do */

    struct attempt_source source;
    struct feed feed;
    struct subscribers watchers;
    bool feed_has_news; /* of which the watchers have yet to be told */
};

/* Sets errno on failure, and there is then nothing to close. */
bool presence_open(struct presence *presence, struct host *host);
void presence_close(struct presence *presence);

/* Call before the top screen is tended. Returns whether anything that is shown has changed. */
bool presence_update(struct presence *presence, milliseconds now, struct poll_set *wait);
/* Call straight after that, to tell the others of any new name or pastime. */
void presence_publish(struct presence *presence, bool is_private);

/* Says what there is to watch; zeroed, nothing. The old source is asked one last time. */
void presence_show(struct presence *presence, struct attempt_source source);

/* How many watch its game. */
int presence_audience(const struct presence *presence);

/* Starts or stops hearing of another visit's feed and badge. The first sets errno on failure. */
bool presence_watch(const struct presence *presence, struct visit_id player);
void presence_unwatch(const struct presence *presence, struct visit_id player);

#endif
