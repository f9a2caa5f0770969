/* An arcade's latest records. It keeps the players' ids, and so follows a change of name. */
#ifndef HOST_LIVE_RECENT_RECORDS_H
#define HOST_LIVE_RECENT_RECORDS_H

#include "host/live/visit_status.h"

enum { MOST_RECENT_RECORDS = 5 };

struct recent_records {
    struct recent_record {
        char name[NAME_SIZE];
        const struct game *game;
        char level[LEVEL_NAME_SIZE];
        double score;
    } items[MOST_RECENT_RECORDS]; /* the latest first */
    int count;
};

/* Leaves out whatever cannot be read, and players who are gone. */
void recent_records_read(struct recent_records *recent_records, const struct host *host);

/* Puts the visitor's record first, in place of any earlier one of theirs on that level. */
bool recent_records_add(const struct host *host, const struct level *level, double score);

#endif
