#include "core/score.h"

#include <math.h>

#define SILVER_FACTOR 1.5   /* a score of up to this many times par earns silver */
#define PLATINUM_FACTOR 1.1 /* the most times the solver's best time that can earn platinum */

const char *const medal_names[] = {N_("none"), N_("bronze"), N_("silver"), N_("gold"),
                                   N_("platinum")};

double win_score(const struct session *session, const struct notes *notes)
{
    return session->level->game->score(session->state) +
           (double)notes->paused_ticks / TICKS_PER_SECOND;
}

bool replay_score(const struct replay *replay, double *score, struct progress *progress)
{
    struct session session;
    bool ran =
        session_start(&session, replay->level) && session_replay(&session, &replay->play, progress);
    *score =
        ran && session.state->status == STATUS_WON ? win_score(&session, &replay->notes) : NO_SCORE;
    session_free(&session);
    return ran;
}

/* Scores are rounded as they are displayed, so that two that look equal compare equal. */
static double hundredths(double score)
{
    return rint(score * 100);
}

enum medal medal_for(double score, double par, const struct notes *notes)
{
    if (score == NO_SCORE || par == NO_SCORE || notes->assistance)
        return MEDAL_NONE;
    if (hundredths(score) <= hundredths(par))
        return MEDAL_GOLD;
    return hundredths(score) <= hundredths(par * SILVER_FACTOR) ? MEDAL_SILVER : MEDAL_BRONZE;
}

bool win_is_clean(const struct play *play, const struct notes *notes)
{
    /* An undo before the first move takes nothing back. */
    for (size_t i = 1; i < play->run_count; i++) {
        if (play->runs[i].input == INPUT_UNDO)
            return false;
    }
    return !notes->assistance && !notes_are_slowed(notes);
}

double platinum_limit(const struct game *game, struct solver_best best, double par)
{
    if (par == NO_SCORE || best.score == 0)
        return NO_SCORE;
    if (best.score == NO_SCORE || best.score >= par)
        return par;
    if (!game->real_time)
        return best.score;
    return hundredths(fmin(best.score * PLATINUM_FACTOR, (best.score + par) / 2)) / 100;
}

bool earns_platinum(double score, double limit)
{
    return score != NO_SCORE && limit != NO_SCORE && hundredths(score) <= hundredths(limit);
}

double medal_limit(const struct game *game, enum medal medal, double par)
{
    double limit = medal == MEDAL_GOLD ? par : par * SILVER_FACTOR;
    return game->real_time ? limit : floor(limit);
}

double score_gap(double better, double worse)
{
    return (hundredths(worse) - hundredths(better)) / 100;
}

struct score_text score_text(const struct game *game, double score, bool with_unit)
{
    struct score_text formatted = {"-"};
    if (score == NO_SCORE)
        return formatted;
    if (game->real_time)
        text_format(formatted.text, sizeof formatted.text, with_unit ? _("%.2f s") : "%.2f",
                    hundredths(score) / 100);
    else if (with_unit)
        text_format(formatted.text, sizeof formatted.text,
                    ngettext("%.0f move", "%.0f moves", (unsigned long)score), score);
    else
        text_format(formatted.text, sizeof formatted.text, "%.0f", score);
    return formatted;
}
