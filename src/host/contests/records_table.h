/* A table (table.h) of the players' records, of any time, for a pack without a contest. */
#ifndef HOST_CONTESTS_RECORDS_TABLE_H
#define HOST_CONTESTS_RECORDS_TABLE_H

#include "host/contests/table.h"

/*
 * Fills an empty table from the leaderboards of the levels in `pack`. If that is NULL, the table
 * has each level of the listed packs that somebody has won. Returns false, with errno set, on
 * failure. Call contest_table_free in any case.
 */
bool records_table_load(struct contest_table *table, const struct host *host,
                        const struct pack *pack);

#endif
