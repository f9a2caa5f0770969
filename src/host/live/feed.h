/*
 * A feed lets other processes on a host follow a level while it is played. It is a file that holds
 * the level, and grows by each input once that is settled, which means that no late key can change
 * it. Each new attempt at a level is a new file under the same name. The writer never waits for a
 * reader. Each reader runs the rules itself, as the screen for replays does, and so draws the game
 * at its own size.
 */
#ifndef HOST_LIVE_FEED_H
#define HOST_LIVE_FEED_H

#include "base/poll_set.h"
#include "core/session.h"
#include "host/live/live_files.h"

/*
 * What the player of a feed is doing. FEED_ENDED means that they have left the level or given up a
 * race, or that the feed is no longer needed.
 */
enum feed_state { FEED_RUNNING, FEED_PAUSED, FEED_ENDED };

/* A snapshot of one attempt at a level, for writing to a feed. It owns nothing. */
struct attempt {
    const struct session *session; /* the state and its inputs; NULL if nothing is being played */
    /* The match's notes (core/replay.h), of which only `arcade` and `lives` reach the feed. */
    const struct notes *notes;
    long settled;    /* how many inputs of the session can no longer change */
    unsigned number; /* changes with each new attempt */
    bool paused;
    bool is_stopped; /* it is paused, not begun or ended; for stopped_time.h, not for the feed */
    /*
     * The ticks that a race counts besides this attempt's inputs. A screen gives those of earlier
     * attempts at the level, and host/live/presence.c adds the time that the game stood still.
     */
    long extra_race_ticks;
    milliseconds key_time; /* when a racer last used a key or the mouse, to tell if they are idle */
};

/* The writer of a feed. A zeroed one has no file open. */
struct feed {
    bool is_open;
    int file;                  /* the descriptor */
    unsigned number;           /* the `number` of the attempt in the file */
    int lives;                 /* the arcade lives that are written at the start of the file */
    struct play_cursor cursor; /* at the first input that has not been written */
    long length;               /* how many inputs have been written */
    enum feed_state state;     /* as last written */
    long extra_race_ticks;     /* as last written */
    milliseconds key_time;     /* as last written */
    bool has_won;              /* the file has the time of a win */
};

/* Returns whether the feed's open file is that of this attempt, with the same lives. */
bool feed_holds(const struct feed *feed, const struct attempt *attempt);

/*
 * Appends what is new in the attempt, after creating a file at `path` unless the feed already holds
 * the attempt. `win_time` is the moment of the win, or NEVER; the file keeps the first such moment.
 * Returns whether the readers should be woken. A failure clears `is_open`, so the next call begins
 * a new file.
 */
bool feed_write(struct feed *feed, const struct path *path, const struct attempt *attempt,
                milliseconds win_time);

/* Marks the feed as FEED_ENDED and closes it. Returns false if it was not open. */
bool feed_end(struct feed *feed);

/* A reader of a feed. A zeroed one has read nothing. */
struct feed_reader {
    struct replay replay;  /* the attempt so far; without a level until a feed has been found */
    long extra_race_ticks; /* the attempt's member of that name, as last read */
    milliseconds key_time; /* the attempt's member of that name, which comes with inputs; or 0 */
    enum feed_state state; /* as last read */
    unsigned attempts;     /* how many attempts have been opened; a change means a new `replay` */
    int file;              /* the descriptor, which is open while `replay` has a level */
    long offset;           /* of the first byte that has not been read */
};

/*
 * Reads what is new in the feed at `path`, and returns whether there was anything. Call it until
 * there is nothing, since it gives the end of one attempt before the start of the next, and the
 * inputs before a change of `extra_race_ticks` before that change.
 */
bool feed_reader_read(struct feed_reader *reader, const struct host *host, const struct path *path);

/*
 * Returns when the attempt being followed was first won, or NEVER if its feed does not say. Call it
 * only while `replay` has a level.
 */
milliseconds feed_reader_win_time(const struct feed_reader *reader);

/* Closes the file and frees the replay. The count of attempts stays. */
void feed_reader_free(struct feed_reader *reader);

#endif
