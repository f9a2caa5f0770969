/* An arcade's players in the order of their medals, added up from the leaderboards. */
#ifndef HOST_SCORES_STANDINGS_H
#define HOST_SCORES_STANDINGS_H

#include "core/score.h"
#include "host/scores/leaderboard.h"

struct standings_row {
    char id[ID_SIZE], name[NAME_SIZE];
    int medals[MEDAL_COUNT];
    int rank; /* by gold, then silver, then bronze, then other wins; equals share one */
};

/* Zeroed, it is empty. */
struct standings {
    struct standings_row *rows;
    int count;
    size_t capacity;
};

/* These two are for adding one's own choice of leaderboards. The first fails without memory. */
bool standings_add(struct standings *standings, const struct leaderboard *leaderboard, double par);
void standings_put_in_order(struct standings *standings);

/* Of every level with an id. False, with errno set, on trouble. Call standings_free in any case. */
bool standings_load(struct standings *standings, const struct host *host,
                    struct progress *progress);
void standings_free(struct standings *standings);

/* A player's index, or -1. */
int standings_find(const struct standings *standings, const char *id);

#endif
