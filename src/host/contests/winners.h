/*
 * Who came first in a closed contest. A list of past contests would be slow if it worked out each
 * table, so the answer is kept in contests/ID/winners, and is worked out again if that is missing.
 *
 * The file's first line has the time at which the wins or the links of keys last changed, since a
 * win that waited for room on the disk can arrive after the close, and linking two players joins
 * their rows. The winners' ids follow.
 */
#ifndef HOST_CONTESTS_WINNERS_H
#define HOST_CONTESTS_WINNERS_H

#include "host/contests/contest.h"

/* The most winners of one contest who are named. */
enum { NAMED_WINNERS = 3 };

/* Those who share the first rank. It owns nothing. */
struct winners {
    int count;                            /* 0 if nobody won a level */
    char names[NAMED_WINNERS][NAME_SIZE]; /* of the first few, as in struct table_row */
};

/*
 * Finds the winners of a contest that is closed. Returns false on failure (errno is then set) or if
 * `progress` is cancelled.
 */
bool winners_load(struct winners *winners, const struct host *host, const struct contest *contest,
                  struct progress *progress);

/* A translated sentence that names winners, in a struct so that it can be returned by value. */
struct winners_text {
    char text[NAMED_WINNERS * NAME_SIZE + 128];
};

/* Returns a sentence such as "Won by Ada, Ben." */
struct winners_text winners_text(const struct winners *winners);

#endif
