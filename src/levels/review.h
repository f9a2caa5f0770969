/* What the reader and the rules make of a draft's text. */
#ifndef LEVELS_REVIEW_H
#define LEVELS_REVIEW_H

#include "core/replay.h"

enum proof {
    PROOF_ABSENT,
    PROOF_PENDING, /* there is a play, for review_prove to run */
    PROOF_WINS,
    PROOF_FAILS,
    PROOF_ILLEGAL, /* no file may hold this play */
};

struct review {
    struct replay replay; /* without a level if there is a problem */
    struct error problem; /* of the level or, with PROOF_ILLEGAL, of its play */
    enum proof proof;     /* the stored play */
    double score;         /* with PROOF_WINS */
};

/* Call replay_free on the result's replay. */
struct review review_read(const struct game *const *games, const struct buffer *text,
                          struct progress *progress);

/* The slower half: runs a pending play. */
void review_prove(struct review *review, struct progress *progress);

#endif
