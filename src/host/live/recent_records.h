/*
 * The latest personal bests on a host, which its lobby shows. Their file holds the players' ids
 * rather than their names, so that a renamed player is shown under the new name.
 *
 * A race sets many records in a few minutes. So that it does not push all others out, the records
 * that races set within an hour of one another share one line.
 */
#ifndef HOST_LIVE_RECENT_RECORDS_H
#define HOST_LIVE_RECENT_RECORDS_H

#include <time.h>

#include "host/live/visit_status.h"

/* The most records that are shown. */
enum { MAX_RECENT_RECORDS = 5 };

/* One of the latest records. It holds nothing to free. */
struct recent_record {
    char id[ID_SIZE], name[NAME_SIZE]; /* the player's */
    const struct game *game;
    char level[LEVEL_NAME_SIZE]; /* the level's untranslated name */
    double score;                /* in seconds or moves */
    /* Release 1.1 stored none of the members below, so they are zero in its records. */
    uint64_t fingerprint; /* of the level */
    time_t time;          /* when the record was set */
    bool is_from_race;
};

/* The latest records, as read from the host's file. It holds nothing to free. */
struct recent_records {
    struct recent_record items[MAX_RECENT_RECORDS]; /* the latest first */
    int count;
};

/* Reads the latest records. Leaves out damaged lines, and players who have been removed. */
void recent_records_read(struct recent_records *recent_records, const struct host *host);

/*
 * Adds the visitor's new record at the front, and drops any earlier one of theirs on that level.
 * Returns false if the file cannot be locked within JOB_LOCK_TIMEOUT, or cannot be written.
 */
bool recent_records_add(const struct host *host, const struct level *level, double score,
                        bool is_from_race);

/* Drops the records of a level that may no longer be shown. Sets errno if it returns false. */
bool recent_records_drop_level(const struct host *host, uint64_t fingerprint);

#endif
