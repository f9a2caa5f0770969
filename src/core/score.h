/*
 * Scores and medals. A score is a time in seconds or a count of moves, and lower is better. It is
 * found by running a play (a list of inputs) through the rules. A level's par is the score that
 * earns gold. Platinum is above gold, and is set by the solver's best (search/solver_best.h).
 */
#ifndef CORE_SCORE_H
#define CORE_SCORE_H

#include "base/progress.h"
#include "core/replay.h"
#include "core/session.h"

/* The score of a play that does not win, and the par of a level that has none. */
#define NO_SCORE (-1.0)

/* The medals, from worst to best. */
enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_PLATINUM, MEDAL_COUNT };

/* The best that the solver has found for a level. Zeroed, it has not been looked for. */
struct solver_best {
    double score; /* NO_SCORE if the solver found no win */
    bool proven;  /* no play has a lower score */
};

/* The English name of each medal, as JSON has it. Pass a name to translated() to display it. */
extern const char *const medal_names[];

/* Returns the score of a won session: the game's own, plus any time paused in a race. */
double win_score(const struct session *session, const struct notes *notes);

/*
 * Runs the replay and stores its score in `*score`, or NO_SCORE if it does not win. Returns false,
 * and stores NO_SCORE, if memory runs out or the work is cancelled.
 */
bool replay_score(const struct replay *replay, double *score, struct progress *progress);

/*
 * Returns gold for a score within par, silver within 1.5 times par, and otherwise bronze. Returns
 * MEDAL_NONE if `score` or `par` is NO_SCORE, or if `notes` (the replay's metadata) say that a hint
 * or a demo was used. Playing at a lower speed does not affect the medal.
 */
enum medal medal_for(double score, double par, const struct notes *notes);

/*
 * Returns whether a win is of the kind that can earn platinum: it has no mark of any sort, and on a
 * board it takes no move back.
 */
bool win_is_clean(const struct play *play, const struct notes *notes);

/*
 * Returns the highest score with which a clean win earns platinum, or NO_SCORE if `par` is that or
 * `best` is zeroed. On a board it is the solver's best. In a real-time game it is a tenth more, or
 * half way to par if that is less. It is never above par.
 */
double platinum_limit(const struct game *game, struct solver_best best, double par);

/* Returns whether a clean win's `score` is within `limit`. Either may be NO_SCORE. */
bool earns_platinum(double score, double limit);

/* Returns the highest score that earns `medal`, which must be gold or silver. */
double medal_limit(const struct game *game, enum medal medal, double par);

/* Returns `worse` minus `better`, after rounding each to hundredths as it is displayed. */
double score_gap(double better, double worse);

/* A formatted score, in a struct so that it can be returned by value. */
struct score_text {
    char text[32];
};

/* Formats a score as "4.39" or "7", or `with_unit` as "4.39 s" or "7 moves". NO_SCORE is "-". */
struct score_text score_text(const struct game *game, double score, bool with_unit);

#endif
