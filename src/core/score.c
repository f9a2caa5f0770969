#include "core/score.h"

#include "core/session.h"

#define SILVER_SHARE 1.5 /* of par */

const char *const medal_names[] = {"none", "bronze", "silver", "gold"};

bool replay_score(const struct replay *replay, double *score, struct progress *progress)
{
    struct session session;
    bool ran =
        session_start(&session, replay->level) && session_replay(&session, &replay->play, progress);
    *score = ran && session.state->status == STATUS_WON ? replay->level->game->score(session.state)
                                                        : NO_SCORE;
    session_free(&session);
    return ran;
}

enum medal medal_for(double score, double par, const struct notes *notes)
{
    if (score == NO_SCORE || par == NO_SCORE || notes->assistance)
        return MEDAL_NONE;
    if (score <= par)
        return MEDAL_GOLD;
    return score <= par * SILVER_SHARE ? MEDAL_SILVER : MEDAL_BRONZE;
}

struct score_text score_text(const struct game *game, double score, bool with_unit)
{
    struct score_text figure = {"-"};
    if (score == NO_SCORE)
        return figure;
    if (game->real_time)
        text_format(figure.text, sizeof figure.text, "%.2f%s", score, with_unit ? " s" : "");
    else if (with_unit)
        text_format(figure.text, sizeof figure.text, "%.0f move%s", score,
                    text_plural((long)score));
    else
        text_format(figure.text, sizeof figure.text, "%.0f", score);
    return figure;
}
