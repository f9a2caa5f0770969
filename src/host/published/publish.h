/*
 * Adds a player's level to those that a host has (levels/published_index.h), within the limits
 * below. Its file is written before its line in the index, so a level exists whole or not at all.
 * A file whose line was never written is overwritten by the next level.
 */
#ifndef HOST_PUBLISHED_PUBLISH_H
#define HOST_PUBLISHED_PUBLISH_H

#include "host/host.h"
#include "host/published/submission.h"
#include "levels/published_index.h"

/* The limits on publishing. */
enum {
    MOST_PUBLISHED_A_DAY = 20,      /* by one player in 24 hours, even if withdrawn */
    MOST_PUBLISHED_BY_PLAYER = 100, /* not counting those that are withdrawn */
    MOST_PUBLISHED = 40000,         /* in all; more could make the index too large to read */
    LONGEST_PUBLISHED_NAME = 40,    /* in characters */
    LONGEST_PUBLISHED_HINT = 200,   /* in characters */
};

/* What has become of a level that was handed in. */
struct publication {
    int number;
    enum published_state state; /* waiting or approved */
};

/*
 * Publishes a level under the name of the visitor, who must have one. Its play becomes its demo,
 * and sets its par. Call submission_identify first, since a level that the host has is not to be
 * published again. Returns false, with `error` set and nothing stored, if the level is refused or
 * cannot be written.
 */
bool publish_level(const struct host *host, const struct submission *submission,
                   struct publication *publication, struct error *error, struct progress *progress);

/* The words for a publication, returned by value. */
struct publication_text {
    char text[256];
};

/* Returns translated sentences that tell an author what has become of their level. */
struct publication_text publication_text(struct publication publication);

#endif
