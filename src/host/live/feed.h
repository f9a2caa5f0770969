/*
 * A game as it is being played: a file that holds the level, and grows by each settled input. A
 * new attempt is a new file under the same name. Its writer never waits for a reader.
 */
#ifndef HOST_LIVE_FEED_H
#define HOST_LIVE_FEED_H

#include "core/session.h"
#include "host/live/live_files.h"

enum feed_state { FEED_RUNNING, FEED_PAUSED, FEED_ENDED };

/* One attempt, as it stands. Without a session there is none. */
struct attempt {
    const struct session *session;
    const struct notes *notes;
    long settled;
    unsigned number; /* differs from that of the one before */
    bool paused;
    long earlier_ticks; /* of the attempts before it at this level, which a race counts too */
};

/* Zeroed, it is not being written. */
struct feed {
    bool is_open;
    int file;
    unsigned number;
    int lives;
    struct play_cursor cursor;
    long length;
    enum feed_state state;
};

/*
 * Brings the file up to date with an attempt that has a session. After a failure it starts afresh
 * with the next call. Both of these return whether there is news.
 */
bool feed_write(struct feed *feed, const struct path *path, const struct attempt *attempt);
bool feed_end(struct feed *feed);

/* Zeroed, it has read nothing. */
struct follower {
    struct replay replay; /* without a level until a feed has been found */
    long earlier_ticks;
    enum feed_state state;
    unsigned attempts; /* how many it has found */
    int file;
    long offset;
};

/*
 * Reads what is new. Returns whether there was anything; call it until there is none, since the
 * end of one attempt is given before the start of the next.
 */
bool follower_read(struct follower *follower, const struct host *host, const struct path *path);
void follower_free(struct follower *follower);

#endif
