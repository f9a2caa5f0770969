/*
 * A feed is a game as it is being played: a file that holds the level, and grows by each input once
 * that is settled, which means that no late key can change it. Each new attempt at a level is a new
 * file under the same name. The writer never waits for a reader. Each reader runs the rules itself,
 * and so draws the game at its own size.
 */
#ifndef HOST_LIVE_FEED_H
#define HOST_LIVE_FEED_H

#include "base/poll_set.h"
#include "core/session.h"
#include "host/live/live_files.h"

/* What the player of a feed is doing. FEED_ENDED means that they have left the game. */
enum feed_state { FEED_RUNNING, FEED_PAUSED, FEED_ENDED };

/* One attempt at a level, as it stands. */
struct attempt {
    const struct session *session; /* NULL if nothing is being played */
    const struct notes *notes;
    long settled;    /* how many inputs of the session's play are settled */
    unsigned number; /* differs from that of the attempt before */
    bool paused;
    long earlier_ticks; /* that earlier attempts at this level took, which a race counts too */
};

/* The writer of a feed. A zeroed one has no file open. */
struct feed {
    bool is_open;
    int file;
    unsigned number;           /* of the attempt in the file */
    int lives;                 /* as the head of the file gives them */
    struct play_cursor cursor; /* at the first input that has not been written */
    long length;               /* how many inputs have been written */
    enum feed_state state;
    bool has_won; /* the file has the time of a win */
};

/* Returns whether the feed's open file is that of this attempt. */
bool feed_holds(const struct feed *feed, const struct attempt *attempt);

/*
 * Appends what is new in the attempt, after creating a file at `path` unless the feed already holds
 * the attempt. `win_time` is NEVER until it is won; the file keeps the first other value. Returns
 * whether there was anything new. A failure closes the feed, so the next call begins a new file.
 */
bool feed_write(struct feed *feed, const struct path *path, const struct attempt *attempt,
                milliseconds win_time);

/* Marks the feed as FEED_ENDED and closes it. Returns false if it was not open. */
bool feed_end(struct feed *feed);

/* A reader of a feed. A zeroed one has read nothing. */
struct follower {
    struct replay replay; /* the attempt so far; without a level until a feed has been found */
    long earlier_ticks;   /* as in struct attempt */
    enum feed_state state;
    unsigned attempts; /* how many it has found */
    int file;
    long offset; /* of the first byte that has not been read */
};

/*
 * Reads what is new in the feed at `path`, and returns whether there was anything. Call it until
 * there is nothing, since it gives the end of one attempt before the start of the next.
 */
bool follower_read(struct follower *follower, const struct host *host, const struct path *path);

/* Returns when the attempt being followed was first won, or NEVER if its feed does not say. */
milliseconds follower_win_time(const struct follower *follower);

/* Closes the file and frees the replay. The count of attempts stays. */
void follower_free(struct follower *follower);

#endif
