/*
 * Checks a plan that a visitor hands in, whether it comes through `put` or from the editor. It is a
 * stranger's text, so it must be one plan with a play that wins, within the limits below. Nothing
 * is stored here.
 */
#ifndef HOST_PUBLISHED_SUBMISSION_H
#define HOST_PUBLISHED_SUBMISSION_H

#include "core/replay.h"
#include "levels/library.h"

/* The limits on one plan. */
enum {
    SUBMISSION_MAX_KIBIBYTES = 64, /* both as it is sent and as it is stored */
    SUBMISSION_MAX_BYTES = SUBMISSION_MAX_KIBIBYTES << 10,
    SUBMISSION_MAX_INPUTS = 30 * 60 * TICKS_PER_SECOND, /* half an hour of an action game */
    SUBMISSION_MAX_SECONDS = 2,                         /* of processor time, to replay it */
};

/* A plan that has passed. Free it with replay_free on `replay`. */
struct submission {
    struct replay replay; /* of its notes, only the assistance is kept */
    double score;         /* of its play */
};

/*
 * Reads and replays a plan, in its turn among the host's searches. Returns false, with `error` set
 * and nothing to free, if it does not pass or `progress` is cancelled.
 */
bool submission_read(struct submission *submission, const struct game *const *games,
                     const struct buffer *text, struct error *error, struct progress *progress);

/*
 * Sets `*id` to the level of the library that has the same map and rules as `level`, or to
 * NO_LEVEL. It tries the packs, the approved levels of players, the generated level that `level` is
 * named after, and the daily level of `today`. Returns false, with `error` set, on failure.
 */
bool submission_identify(const struct level_library *library, const struct level *level, int today,
                         struct level_id *id, struct error *error, struct progress *progress);

#endif
