/* What the reader and the rules make of a draft's text. */
#ifndef LEVELS_REVIEW_H
#define LEVELS_REVIEW_H

#include "core/replay.h"

enum proof {
    PROOF_ABSENT,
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
struct review review_text(const struct catalogue *catalogue, const struct buffer *text);

#endif
