/* A score is seconds or moves, and less is better. It always comes from running a play. */
#ifndef CORE_SCORE_H
#define CORE_SCORE_H

#include "base/progress.h"
#include "core/replay.h"

#define NO_SCORE (-1.0)

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_COUNT };

/* The words of JSON. Call translated() to show one. */
extern const char *const medal_names[];

/* Stores NO_SCORE if the play does not win. False if memory runs out, or if cancelled. */
bool replay_score(const struct replay *replay, double *score, struct progress *progress);

/* Only a win without assistance earns one, at any speed. */
enum medal medal_for(double score, double par, const struct notes *notes);

/* The most that earns gold, or silver. */
double medal_limit(const struct game *game, enum medal medal, double par);

/* The difference between two scores as they are shown. */
double score_gap(double better, double worse);

struct score_text {
    char text[32];
};

/* Such as "4.39" or "7"; with its unit, "4.39 s" or "7 moves"; "-" for NO_SCORE. */
struct score_text score_text(const struct game *game, double score, bool with_unit);

#endif
