/* An arcade's latest records. It keeps the players' ids, and so follows a change of name. */
#ifndef HOST_LIVE_RECENT_RECORDS_H
#define HOST_LIVE_RECENT_RECORDS_H

#include "host/live/visit_status.h"

enum { BULLETIN_ITEMS = 5 };

struct bulletin {
    struct bulletin_item {
        char name[NAME_SIZE];
        const struct game *game;
        char level[LEVEL_NAME_SIZE];
        double score;
    } items[BULLETIN_ITEMS]; /* the latest first */
    int count;
};

/* Leaves out whatever cannot be read, and players who are gone. */
void bulletin_read(struct bulletin *bulletin, const struct host *host);

/* Puts the visitor's record first, in place of any earlier one of theirs on that level. */
bool bulletin_add(const struct host *host, const struct level *level, double score);

#endif
