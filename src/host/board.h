/*
 * A level's leaderboard. A place is a player's fair record, in that player's folder. The board's
 * own file only lists them in order, and is made again from the records if it is lost or damaged.
 */
#ifndef HOST_BOARD_H
#define HOST_BOARD_H

#include "host/host.h"
#include "store/store.h"

struct entrant {
    double score;
    const char *id, *name;
};

/* Zeroed, it is empty. */
struct ranking {
    struct buffer text;       /* the entrants point into this */
    struct entrant *entrants; /* best first; of equals, the earlier */
    int count;
    size_t capacity;
};

/* False, with errno set, on trouble. Call board_free in any case. */
bool board_load(struct ranking *board, const struct host *host, const struct level *level);
/* For a board that lists a record which is no longer there. */
bool board_remake(const struct host *host, const struct level *level);
void board_free(struct ranking *board);

/* A player's index, or -1. */
int board_find(const struct ranking *board, const char *id);
/* From 1; equal scores share a rank. */
int board_rank(const struct ranking *board, double score);

/* Reads a player's record, and gives it only if the rules run it to a fair win on this level. */
bool board_replay(const struct host *host, const struct level *level, const char *id,
                  struct replay *replay);

/* Gives the visitor the place of their record, if they have one once earlier jobs are done. */
void board_enter(const struct host *host, struct store *store, const struct level *level);

#endif
