/*
 * A level's leaderboard on a host: the players in the order of their records. A record is a
 * player's best fair win (at full speed, without a hint or a demo), kept as a replay in that
 * player's own folder. It is read from the disk and run through the rules before it is entered.
 *
 * A leaderboard's file is only an index of those records, so that opening a leaderboard takes a
 * single read. If the file is missing, damaged or marked as stale, it is rebuilt from the records.
 * leaderboard_file.h has its format and locks, and player_change.h keeps its names and ids right.
 */
#ifndef HOST_SCORES_LEADERBOARD_H
#define HOST_SCORES_LEADERBOARD_H

#include "host/host.h"
#include "store/store.h"

/* Which plays a leaderboard ranks. Each level has one of each kind. */
enum leaderboard_kind {
    LEADERBOARD_LIVE, /* the players' records; a function that takes no kind means this one */
    LEADERBOARD_SENT, /* the plays that they have sent in (host/published/sent_plays.h) */
};

/* One player's place on a leaderboard. */
struct leaderboard_entry {
    double score;          /* in seconds or moves; less is better */
    const char *id, *name; /* the player's; they point into the leaderboard's `text` */
    const char *digits; /* the score as the file had it, which is quicker to write back; or NULL */
};

/* A leaderboard that has been read. A zeroed one is empty. */
struct leaderboard {
    struct buffer text;                /* the contents of the file */
    struct leaderboard_entry *entries; /* the best first; of equal scores, the earlier first */
    int count;
    size_t capacity;
};

/*
 * Reads a level's leaderboard, after rebuilding its file if need be, which can be slow. Returns
 * false, with no entries, on failure (errno is then set) or if `progress` is cancelled. Call
 * leaderboard_free in any case.
 */
bool leaderboard_load_of_kind(struct leaderboard *leaderboard, const struct host *host,
                              const struct level *level, enum leaderboard_kind kind,
                              struct progress *progress);

/* Calls leaderboard_load_of_kind for the players' records. */
bool leaderboard_load(struct leaderboard *leaderboard, const struct host *host,
                      const struct level *level, struct progress *progress);

/*
 * Has the next leaderboard_load rebuild a level's leaderboard. Call it when the leaderboard lists a
 * record that is no longer there. Returns false, with errno set, on failure.
 */
bool leaderboard_mark_stale(const struct host *host, const struct level *level,
                            enum leaderboard_kind kind);

/* Frees what the leaderboard holds, and leaves it empty. */
void leaderboard_free(struct leaderboard *leaderboard);

/* Returns the index in `entries` of the player with this id, or -1. */
int leaderboard_find(const struct leaderboard *leaderboard, const char *id);

/* Returns the rank that `score` has or would have, from 1. Equal scores share a rank. */
int leaderboard_rank(const struct leaderboard *leaderboard, double score);

/* Returns the path of the play by which the player `id` would rank on a level's leaderboard. */
struct path leaderboard_play_path(const struct host *host, const struct level *level,
                                  enum leaderboard_kind kind, const char *id);

/*
 * Reads the play by which the player `id` ranks into `replay`, which the caller frees. It then
 * shares `level`, since the player may have won a copy under a name of their own. Returns false,
 * with nothing to free, unless the rules run the play to a fair win on this level.
 */
bool leaderboard_load_play(const struct host *host, struct level *level, enum leaderboard_kind kind,
                           const char *id, struct replay *replay, struct progress *progress);

/* Calls leaderboard_load_play for the player's record. */
bool leaderboard_load_record(const struct host *host, struct level *level, const char *id,
                             struct replay *replay, struct progress *progress);

/*
 * Enters the score of the visitor's stored play on the level's LEADERBOARD_SENT. Returns false,
 * with errno set, on failure.
 */
bool leaderboard_enter_sent(const struct host *host, const struct level *level, double score);

/* A record that the visitor has just set. */
struct new_record {
    struct level_id id; /* of its level */
    double score;
    double former; /* the score of their record until then, or NO_SCORE */
    bool is_from_race;
};

/*
 * Queues a job on `store` that enters the visitor's stored record, if any, on the level's
 * leaderboard. The job runs after those that save the record. If the stored record is `new_record`,
 * which may be NULL, it also becomes news: a recent record, and a change of places. `host` must
 * outlast the job. Does nothing if `store` is NULL. If the leaderboard stays locked, the job only
 * marks it as stale.
 */
void leaderboard_submit(const struct host *host, struct store *store, const struct level *level,
                        const struct new_record *new_record);

#endif
