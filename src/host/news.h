/*
 * What has happened on a host since a player was last told: who took a place from them, who won
 * their levels, what is new, how contests ended, and how the month stands.
 *
 * Nothing is sent to a player who is away. The news is gathered when they return, from the times in
 * the host's files. The file players/ID/told has the time up to which they have been told; without
 * it, that is when they chose their name.
 */
#ifndef HOST_NEWS_H
#define HOST_NEWS_H

#include "host/contests/contest.h"
#include "store/store.h"

/* What an item is about, and so where it leads. Items are listed in this order. */
enum news_kind {
    NEWS_OF_PLACE,     /* `rival` passed the player on `level` */
    NEWS_OF_OWN_LEVEL, /* the player's level `id` was approved, or somebody won it */
    NEWS_OF_PACK,      /* the pack of `id` is new, or has new levels */
    NEWS_OF_CONTEST,   /* `contest` has closed, or is that of this month */
};

/* The most items of one kind, which are the latest. */
enum { MAX_NEWS_OF_A_KIND = 6 };

/* The size of an item's text, with the terminating null byte. */
enum { NEWS_TEXT_SIZE = 1024 };

/* One piece of news. Members that its kind does not use are zero. */
struct news_item {
    enum news_kind kind;
    double time;               /* when it happened, in seconds since 1970 */
    char text[NEWS_TEXT_SIZE]; /* translated sentences */
    struct level_id id;
    struct level *level; /* owned */
    char rival[ID_SIZE], rival_name[NAME_SIZE];
    struct contest contest;
};

/* The news for one player. A zeroed struct has none. */
struct news {
    struct news_item *items; /* by their kind, and then the latest first */
    int count;
    size_t capacity;
    double time; /* when the gathering began */
};

/*
 * Fills empty `news` for the player `host->id`. What the menu showed before `last_visit`, which is
 * when their last visit ended, is left out. It is quick if nothing has happened. How the month
 * stands is told with any other news, and otherwise once a day. Whatever cannot be read is left
 * out. Call news_free afterwards.
 */
void news_gather(struct news *news, const struct host *host, int today, double last_visit,
                 struct progress *progress);

/* Has the store note that the player has seen `news`, so that it is not told again. */
void news_mark_told(const struct news *news, const struct host *host, struct store *store);

/* Frees the items, and leaves the struct empty. */
void news_free(struct news *news);

#endif
