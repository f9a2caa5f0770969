/*
 * The latest changes of each leaderboard, from which a returning player learns who passed them. A
 * leaderboard itself only says who is ahead, and not who got there since.
 *
 * The file news/places/NAME, which is named as the leaderboard is, has "TIME ID FORMER SCORE" for
 * each new record, the latest first. It is only news, so it is not synced to the disk.
 */
#ifndef HOST_SCORES_PLACE_CHANGES_H
#define HOST_SCORES_PLACE_CHANGES_H

#include "host/host.h"
#include "store/records.h"

/* How many changes are kept for each level. */
enum { KEPT_PLACE_CHANGES = 100 };

/* One player's new record. */
struct place_change {
    double time;      /* in seconds since 1970 */
    char id[ID_SIZE]; /* the player's */
    double former;    /* their score until then, or NO_SCORE for a first win */
    double score;
};

/* The changes of one leaderboard. It holds nothing to free. */
struct place_changes {
    struct place_change items[KEPT_PLACE_CHANGES]; /* the latest first */
    int count;
};

/*
 * Reads the changes that are later than `since`, for the level whose fair records are called
 * `record`. A file that cannot be read has none. It is quick if there are none.
 */
void place_changes_read(struct place_changes *changes, const struct host *host, const char *record,
                        double since);

/*
 * Notes that the visitor's record of `level` has just gone from `former` to `score`. Returns false
 * if the file cannot be locked within JOB_LOCK_TIMEOUT, or cannot be written.
 */
bool place_changes_add(const struct host *host, const struct level *level, double former,
                       double score);

#endif
