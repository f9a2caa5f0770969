/*
 * A host's table of medals: its players in the order of the medals that their scores on the
 * leaderboards earn against each level's par (target score).
 *
 * A level counts once, however often the packs hold it. If its copies have different pars, the
 * player gets the best medal that any of them gives.
 */
#ifndef HOST_SCORES_STANDINGS_H
#define HOST_SCORES_STANDINGS_H

#include "core/score.h"
#include "host/scores/leaderboard.h"

/* One player's line in the standings. */
struct standings_row {
    char id[ID_SIZE], name[NAME_SIZE];
    int medals[MEDAL_COUNT]; /* the number of levels won with each medal, or with none */
    int rank; /* from 1, by gold, then silver, then bronze, then other wins; equals share one */
};

/* A row for each player who has won a level. A zeroed table is empty. */
struct standings {
    struct standings_row *rows;
    int count;
    size_t capacity;
};

/*
 * Fills empty standings, best first, from the leaderboards of the levels in `pack`, or in all of
 * the host's packs if it is NULL. Returns false on failure (errno is then set) or if `progress` is
 * cancelled. Call standings_free in any case.
 */
bool standings_load(struct standings *standings, const struct host *host, const struct pack *pack,
                    struct progress *progress);

/* Frees the rows, and leaves the table empty. */
void standings_free(struct standings *standings);

/* Returns the index in `rows` of the player with this id, or -1. */
int standings_find(const struct standings *standings, const char *id);

#endif
