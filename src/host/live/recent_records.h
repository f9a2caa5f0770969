/*
 * The latest personal bests on a host, which its lobby shows. Their file holds the players' ids
 * rather than their names, so that a renamed player is shown under the new name.
 */
#ifndef HOST_LIVE_RECENT_RECORDS_H
#define HOST_LIVE_RECENT_RECORDS_H

#include "host/live/visit_status.h"

/* The most records that are shown. */
enum { MAX_RECENT_RECORDS = 5 };

/* The latest records, as read from the host's file. It holds nothing to free. */
struct recent_records {
    struct recent_record {
        char name[NAME_SIZE]; /* the player's */
        const struct game *game;
        char level[LEVEL_NAME_SIZE]; /* the level's untranslated name */
        double score;                /* in seconds or moves */
    } items[MAX_RECENT_RECORDS];     /* the latest first */
    int count;
};

/* Reads the latest records. Leaves out damaged lines, and players who have been removed. */
void recent_records_read(struct recent_records *recent_records, const struct host *host);

/*
 * Adds the visitor's new record at the front, and drops any earlier one of theirs on that level.
 * Returns false if the file cannot be locked within 60 milliseconds, or cannot be written.
 */
bool recent_records_add(const struct host *host, const struct level *level, double score);

#endif
