/*
 * Scores and medals. A score is a time in seconds or a count of moves, and lower is better. It is
 * found by running a play (a list of inputs) through the rules. A level's par is the score that
 * earns gold.
 */
#ifndef CORE_SCORE_H
#define CORE_SCORE_H

#include "base/progress.h"
#include "core/replay.h"
#include "core/session.h"

/* The score of a play that does not win, and the par of a level that has none. */
#define NO_SCORE (-1.0)

/* The medals, from worst to best. */
enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT };

/* The English name of each medal, as JSON has it. Pass a name to translated() to display it. */
extern const char *const medal_names[];

/* Returns the score of a won session: the game's own, with any time that it was paused in a race.
 */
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
