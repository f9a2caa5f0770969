/*
 * A level's leaderboard. A place is a player's fair record, in that player's folder. The
 * leaderboard's own file only lists them in order, and is made again from the records if it is lost
 * or damaged.
 */
#ifndef HOST_SCORES_LEADERBOARD_H
#define HOST_SCORES_LEADERBOARD_H

#include "host/host.h"
#include "store/store.h"

struct leaderboard_entry {
    double score;
    const char *id, *name;
};

/* Zeroed, it is empty. */
struct leaderboard {
    struct buffer text;                /* the entrants point into this */
    struct leaderboard_entry *entries; /* best first; of equals, the earlier */
    int count;
    size_t capacity;
};

/* False, with errno set, on trouble. Call leaderboard_free in any case. */
bool leaderboard_load(struct leaderboard *leaderboard, const struct host *host,
                      const struct level *level, struct progress *progress);
/* For a leaderboard that lists a record which is no longer there. */
bool leaderboard_remake(const struct host *host, const struct level *level,
                        struct progress *progress);
/* Has each one on which a folder holds a record made again when it is next wanted. */
bool leaderboards_drop(const struct host *host, const struct path *home);
void leaderboard_free(struct leaderboard *leaderboard);

/* A player's index, or -1. */
int leaderboard_find(const struct leaderboard *leaderboard, const char *id);
/* From 1; equal scores share a rank. */
int leaderboard_rank(const struct leaderboard *leaderboard, double score);

/* Reads a player's record, and gives it only if the rules run it to a fair win on this level. */
bool leaderboard_replay(const struct host *host, const struct level *level, const char *id,
                        struct replay *replay, struct progress *progress);

/*
 * Gives the visitor the place of their record, if they have one once earlier jobs are done. If that
 * is `new_record`, which may be NO_SCORE, it also goes into the bulletin.
 */
void leaderboard_enter(const struct host *host, struct store *store, const struct level *level,
                       double new_record);

#endif
